pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

// The game's own account of the round, the rounds before it, then the table that it joined.
ScrollArea {
    id: root

    required property RoundPage page
    required property Navigator navigator
    readonly property RoundResult result: page.result

    Shortcut { sequence: "PgUp"; enabled: root.visible; onActivated: root.scrollByKey(Qt.Key_PageUp) }
    Shortcut { sequence: "PgDown"; enabled: root.visible; onActivated: root.scrollByKey(Qt.Key_PageDown) }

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
                onClicked: if (!marked) root.navigator.showResult(uid)
            }
        }
    }
}
