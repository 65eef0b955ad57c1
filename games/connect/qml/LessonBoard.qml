pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Connect
import Dotcade.Kit

// A board to play on, with what a lesson's words speak of: a faint line, and ringed dots.
FieldInput {
    id: root

    required property SecondTry secondTry
    readonly property list<int> ringed: secondTry.ringed
    // Dots fall only once the round's move is made. Before that, a ring is simply put in its place.
    readonly property bool falls: secondTry.model.round.phase === Round.Over

    height: width
    model: secondTry.model
    activeFocusOnTab: true
    clip: true

    Accessible.role: Accessible.Canvas
    Accessible.name: qsTr("Practice board")
    Accessible.description: Theme.touchInUse ? "" : qsTr("The arrows move. Space starts and ends a path.")

    BoardView {
        id: board
        anchors.fill: parent
        model: root.secondTry.model

        underlay: [
            LinkLine {
                cells: root.secondTry.faintLine
                columns: board.model.side
                pitch: board.pitch
                colour: root.secondTry.faintColour
                opacity: Theme.highContrast ? 0.7 : 0.4
            },
            Repeater {
                model: root.ringed.length

                Disc {
                    id: ring

                    required property int index
                    readonly property int cell: root.ringed[index] ?? 0
                    readonly property int column: cell % board.model.side
                    property real row: Math.floor(cell / board.model.side)

                    x: (column + 0.5) * board.pitch - width / 2
                    y: (row + 0.5) * board.pitch - width / 2
                    width: 2 * Math.round(board.pitch * 0.42)
                    rimColor: Theme.text
                    rimWidth: Math.max(2, Math.round(board.pitch / 28))

                    // It falls with its dot, as BoardDot does.
                    Behavior on row {
                        enabled: root.falls

                        SequentialAnimation {
                            PauseAnimation { duration: 18 * ring.column }
                            NumberAnimation { duration: 240; easing.type: Easing.InQuad }
                        }
                    }
                }
            }
        ]
    }

    Connections {
        target: root.secondTry.model

        function onScored(position: point, points: int): void {
            board.effects.showPoints(position.x, position.y - 24, points);
        }
    }
}
