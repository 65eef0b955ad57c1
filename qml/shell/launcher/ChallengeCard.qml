import QtQuick
import QtQuick.Layouts
import Dotcade.App
import Dotcade.Controls

Pressable {
    id: root

    required property DailyChallenge challenge
    readonly property bool roomy: width >= Theme.sp(600)
    readonly property string progress: (challenge.unfinished ? qsTr("An attempt is unfinished.") + " " : roomy ? qsTr("The same rounds for everyone.") + " " : "")
                                       + qsTr("%L1 of %L2 played.").arg(challenge.played).arg(challenge.total)

    implicitHeight: implicitContentHeight + 2 * verticalPadding
    horizontalPadding: Theme.gap
    verticalPadding: Theme.mediumGap
    text: qsTr("Today's challenge")

    Accessible.description: progress

    background: Card {
        color: root.down ? Theme.well : Theme.card
        border.color: root.hovered ? Theme.dot(Theme.Green) : Theme.line

        FocusRing {
            focused: root.activeFocus
            innerRadius: Theme.cardRadius
        }
    }

    contentItem: GridLayout {
        columns: root.width < Theme.sp(280) ? 1 : 2
        columnSpacing: Theme.smallGap

        TwoLines {
            title: root.text
            titleFont.weight: Font.Bold
            detail: root.progress
        }

        StreakDots { challenge: root.challenge }
    }
}
