pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Connect

// The board in the middle of a field, with its dots, the line being drawn and the hint.
FieldView {
    id: root

    required property BoardModel model
    property int glideTime: 480
    // Drawn under the dots, from the board's top left corner.
    property alias underlay: under.data
    readonly property alias effects: effectLayer
    readonly property Chain chain: model.chain
    // Whole pixels keep the dots round and the links straight on every renderer.
    readonly property real pitch: 2 * Math.round(model.cellSize * unit / 2)
    readonly property real dotRadius: 23 * model.cellSize / 84
    readonly property real dotSize: 2 * Math.round(dotRadius * unit)
    // Copies, which the cells read without asking the model anew.
    readonly property list<int> colours: model.colours
    readonly property list<string> names: model.cellNames
    readonly property real boardTop: board.y

    // A cell's top left corner on the board.
    function cornerOf(cell: int): point {
        return Qt.point(cell % model.side * pitch, Math.floor(cell / model.side) * pitch);
    }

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
        width: root.model.columns * root.pitch
        height: root.model.rows * root.pitch

        Item { id: under }

        Repeater {
            model: root.model.dealt ? root.model.cells : 0

            BoardCell {
                required property int modelData

                x: root.cornerOf(cell).x
                y: root.cornerOf(cell).y
                width: root.pitch
                cell: modelData
                model: root.model
                dotSize: root.dotSize
                colour: root.colours[cell] ?? 0
                linked: root.chain.coverage[cell]
                Accessible.name: root.names[cell] ?? ""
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
                glideTime: Theme.reducedMotion ? 0 : root.glideTime
            }
        }

        When {
            condition: root.model.lessonPath.length > 0

            LessonFinger { visible: root.chain.cells.length === 0 && root.model.hint.reason === ""; model: root.model; pitch: root.pitch }
        }
    }

    ChainMeter {
        y: Theme.dp(6)
        chain: root.chain
        room: root.width - 2 * root.cornerRadius
    }

    Effects {
        id: effectLayer
        anchors.fill: parent
    }

    Connections {
        target: root.model

        function onDotCleared(position: point, colour: int, byLoop: bool): void {
            effectLayer.burst(position.x, position.y, root.dotRadius, colour, byLoop ? 12 : 8);
        }
    }
}
