pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Connect

FieldView {
    id: root

    required property ConnectModel model
    readonly property Chain chain: model.chain
    // Whole pixels keep the dots round and the links straight on every renderer.
    readonly property real pitch: 2 * Math.round(model.cellSize * unit / 2)
    readonly property real dotSize: 2 * Math.round(23 * unit)

    Rectangle {
        anchors.fill: parent
        anchors.margins: Theme.outline
        radius: root.cornerRadius - Theme.outline
        color: Theme.wash(root.chain.colour, 0.12)
        opacity: root.chain.closed ? 1 : 0

        Behavior on opacity {
            NumberAnimation { duration: Theme.quick }
        }
    }

    Item {
        id: board
        anchors.centerIn: parent
        width: root.model.side * root.pitch
        height: width

        Grid {
            columns: root.model.side

            Repeater {
                model: root.model.dealt ? root.model.side * root.model.side : 0

                BoardCell {
                    width: root.pitch
                    model: root.model
                    dotSize: root.dotSize
                    colour: root.model.colours[index] ?? 0
                    linked: root.chain.coverage[index]
                }
            }
        }

        HintPath {
            hint: root.model.hint
            columns: root.model.side
            pitch: root.pitch
        }

        LinkLine {
            cells: root.chain.cells
            columns: root.model.side
            pitch: root.pitch
            colour: root.chain.colour
            loose: root.model.dragging && !root.chain.closed
            looseEnd: Qt.point(root.model.pointer.x * root.unit - board.x, root.model.pointer.y * root.unit - board.y)
        }

        Repeater {
            model: root.model.dots

            BoardDot {
                width: root.dotSize
                pitch: root.pitch
                shuffling: root.model.shuffled
            }
        }
    }

    Effects {
        id: effects
        anchors.fill: parent
    }

    ShuffleNotice {
        id: shuffleNotice
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(Math.max(4, (board.y + root.pitch / 4 - height) / 2))
    }

    StartOverlay {
        anchors.fill: parent
        visible: !root.model.dealt
        model: root.model
        pitch: root.pitch
        dotSize: root.dotSize
    }

    Connections {
        target: root.model

        function onDotCleared(position: point, colour: int, byLoop: bool): void {
            effects.burst(position.x, position.y, 23, colour, byLoop ? 12 : 8);
        }

        function onScored(position: point, points: int): void {
            effects.showPoints(position.x, position.y - 24, points);
        }

        function onReshuffled(): void {
            shuffleNotice.show();
        }
    }
}
