pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls

// The game's own account of the round, then the table that it joined.
Item {
    id: root

    required property Session session

    ScrollArea {
        anchors.fill: parent
        anchors.margins: -bleed

        GameView {
            width: parent.width
            session: root.session
            name: "Results"
        }

        Section {
            id: table
            width: parent.width
            visible: root.session.top.count > 0
            title: qsTr("Best scores")
            spacing: 0

            Repeater {
                model: root.session.top

                RoundRow {
                    width: table.bodyWidth
                    accent: root.session.game.accent
                    marked: uid === root.session.result.uid
                }
            }
        }
    }
}
