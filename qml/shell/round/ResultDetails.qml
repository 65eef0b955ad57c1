pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

// Shows the race and the medal, the game's own account of the round, the rounds before it, then the table that it joined.
ScrollArea {
    id: root

    required property RoundPage page
    required property Navigator navigator
    readonly property RoundResult result: page.result
    readonly property PlayPage playPage: page as PlayPage
    readonly property Race race: playPage?.race ?? null

    Shortcut { sequence: "PgUp"; enabled: root.visible; onActivated: root.scrollByKey(Qt.Key_PageUp) }
    Shortcut { sequence: "PgDown"; enabled: root.visible; onActivated: root.scrollByKey(Qt.Key_PageDown) }

    Section {
        visible: (root.race?.verdict ?? "") !== ""
        title: qsTr("The race")
        spacing: Theme.mediumGap

        Columns {
            columns: 2

            Figure { label: qsTr("You"); value: (root.result.score + " " + root.page.unit).trim() || "–"; widest: parent.width / 2 - Theme.gap }
            Figure { label: root.race?.rivalName ?? ""; value: root.race?.rivalScore ?? ""; widest: parent.width / 2 - Theme.gap }
        }

        ButtonGrid {
            visible: root.result.score !== ""

            Button {
                text: qsTr("Side by side")
                onClicked: root.playPage.showSideBySide()
            }

            Button {
                text: root.race?.withFriend ? qsTr("Send it back") : qsTr("Challenge a friend")
                onClicked: root.page.share()
            }
        }
    }

    MedalSection { page: root.page }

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

    GameView {
        width: parent.width
        active: root.page.hasRound
        page: root.page
        name: "Results"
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
