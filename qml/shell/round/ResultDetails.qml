pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

// Shows the game's own account of a round, what else there is to play, the rounds before it, and the table that it joined.
Column {
    id: root

    required property RoundPage page
    required property Navigator navigator
    readonly property RoundResult result: page.result
    readonly property PlayPage playPage: page as PlayPage

    spacing: Theme.gap

    GameView {
        width: parent.width
        active: root.page.hasRound
        page: root.page
        name: "Results"
    }

    ButtonGrid {
        visible: (root.playPage?.next.race ?? "") !== ""

        Button {
            text: root.playPage?.next.race ?? ""
            onClicked: root.playPage.next.startRace()
        }

        Button {
            text: qsTr("Other rivals")
            onClicked: root.playPage.next.chooseRival()
        }
    }

    Section {
        visible: (root.playPage?.next.invitation ?? "") !== ""

        Label {
            width: parent.width
            text: root.playPage?.next.invitationRule ?? ""
        }

        Button {
            text: root.playPage?.next.invitation ?? ""
            onClicked: root.playPage.next.acceptInvitation()
        }
    }

    Section {
        visible: root.result.recent.points.count > 1
        title: qsTr("Last %n round(s)", "", root.result.recent.points.count)
        subtitle: root.result.recent.summary

        ProgressChart {
            model: root.result.recent
            accent: root.page.game.accent
        }
    }

    Section {
        id: table
        visible: root.result.top.count > 0
        title: qsTr("Best scores")
        subtitle: root.page.contest ? "" : root.result.rank
        spacing: 0

        Repeater {
            model: root.result.top

            RoundButton {
                width: table.bodyWidth
                accent: root.page.game.accent
                marked: uid === root.result.uid
                onClicked: if (!marked) root.navigator.show(Navigator.Result, uid)
            }
        }
    }
}
