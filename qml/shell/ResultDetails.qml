pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls

// The game's own account of the round, the rounds before it, then the table that it joined.
Item {
    id: root

    required property RoundPage page
    required property Arcade arcade

    ScrollArea {
        anchors.fill: parent
        anchors.margins: -bleed

        GameView {
            width: parent.width
            active: root.page.hasRound
            page: root.page
            name: "Results"
        }

        Section {
            width: parent.width
            visible: root.page.recent.rounds > 1
            title: qsTr("Last %n round(s)", "", root.page.recent.rounds)
            subtitle: root.page.recent.summary

            ProgressChart {
                chart: root.page.recent
                accent: root.page.game.accent
            }
        }

        Section {
            id: table
            width: parent.width
            visible: root.page.top.count > 0
            title: qsTr("Best scores")
            spacing: 0

            Repeater {
                model: root.page.top

                RoundRow {
                    width: table.bodyWidth
                    accent: root.page.game.accent
                    marked: uid === root.page.result.uid
                    onClicked: if (!marked) root.arcade.showRound(uid)
                }
            }
        }
    }
}
