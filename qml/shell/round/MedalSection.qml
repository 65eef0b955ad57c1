import QtQuick
import QtQuick.Layouts
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

// Shows the round's medal, the way to the next, and somebody to beat.
Section {
    id: root

    required property RoundPage page
    readonly property RoundAwards awards: page.result.awards
    readonly property PlayPage playPage: page as PlayPage
    readonly property bool offersRace: playPage !== null && playPage.next.race !== ""

    visible: awards.title !== ""
    color: awards.isNew ? Theme.wash(Theme.Yellow, 0.16) : Theme.card
    spacing: Theme.mediumGap

    Accessible.name: qsTr("Medal")

    RowLayout {
        width: parent.width
        spacing: Theme.mediumGap

        Medal {
            Layout.preferredWidth: Theme.dp(root.width < Theme.sp(400) ? 48 : 64)
            Layout.preferredHeight: Layout.preferredWidth
            medal: root.awards.medal
            celebrates: root.awards.isNew
        }

        Column {
            Layout.fillWidth: true
            spacing: Theme.tinyGap

            Heading { width: parent.width; text: root.awards.title }
            Caption { width: parent.width; text: root.awards.goal; soft: false }

            ProgressBar {
                width: parent.width
                share: root.awards.nearness
                accent: Theme.dot(root.page.game.accent)
                Accessible.ignored: true
            }
        }
    }

    ButtonGrid {
        visible: root.offersRace

        Button {
            text: root.playPage?.next.race ?? ""
            onClicked: root.playPage.next.startRace()
        }

        Button {
            text: qsTr("Other rivals")
            onClicked: root.playPage.next.chooseRival()
        }
    }
}
