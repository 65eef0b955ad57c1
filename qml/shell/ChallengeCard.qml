import QtQuick
import Dotcade.App
import Dotcade.Controls

Pressable {
    id: root

    required property DailyChallenge challenge
    required property int games
    readonly property bool roomy: width >= Theme.dp(600)
    readonly property real inset: Theme.dp(roomy ? 24 : 16)

    implicitHeight: Math.max(words.height, streak.height) + 2 * inset
    text: qsTr("Today's challenge")
    Accessible.description: progress.text

    background: Card {
        color: root.down ? Theme.well : Theme.card
        border.color: root.hovered ? Theme.dot(Theme.Green) : Theme.line

        FocusRing {
            focused: root.activeFocus
            innerRadius: Theme.cardRadius
        }
    }

    Column {
        id: words
        x: root.inset
        anchors.verticalCenter: parent.verticalCenter
        width: streak.x - x - Theme.dp(8)
        spacing: Theme.dp(2)

        Heading {
            width: parent.width
            text: root.text
            font.pixelSize: root.roomy ? Theme.headingFont : Theme.bodyFont
            Accessible.ignored: true
        }

        Caption {
            id: progress
            width: parent.width
            text: (root.roomy ? qsTr("The same rounds for everyone.") + " " : "")
                  + qsTr("%L1 of %L2 played.").arg(root.challenge.played).arg(root.games)
        }
    }

    StreakDots {
        id: streak
        x: (root.roomy ? arrow.x : root.width) - width - root.inset
        anchors.verticalCenter: parent.verticalCenter
        challenge: root.challenge
    }

    Icon {
        id: arrow
        x: root.width - width - root.inset
        anchors.verticalCenter: parent.verticalCenter
        visible: root.roomy
        name: "forward"
    }
}
