pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls

// The line through linked cells, from the grid's top left corner. It is made of rectangles, which are smooth on
// every renderer.
Item {
    id: root

    required property list<int> cells
    required property int columns
    required property real pitch
    required property int colour
    property int links: cells.length - 1
    // Whether the line goes on from the last cell to `looseEnd`.
    property bool loose: false
    property point looseEnd
    readonly property real thickness: 2 * Math.max(1, Math.round(pitch * 0.08))

    function centreOf(position: int): point {
        const cell = cells[position] ?? 0;
        return Qt.point((cell % columns + 0.5) * pitch, (Math.floor(cell / columns) + 0.5) * pitch);
    }

    Repeater {
        model: Math.max(0, root.links)

        Rectangle {
            required property int index
            readonly property point from: root.centreOf(index)
            readonly property point to: root.centreOf(index + 1)

            x: Math.min(from.x, to.x) - root.thickness / 2
            y: Math.min(from.y, to.y) - root.thickness / 2
            width: Math.abs(to.x - from.x) + root.thickness
            height: Math.abs(to.y - from.y) + root.thickness
            color: Theme.dot(root.colour)
        }
    }

    Item {
        id: tail

        readonly property point from: root.centreOf(root.cells.length - 1)
        readonly property vector2d span: Qt.vector2d(root.looseEnd.x - from.x, root.looseEnd.y - from.y)

        x: from.x
        y: from.y
        visible: root.loose && root.cells.length > 0
        rotation: Math.atan2(span.y, span.x) * 180 / Math.PI

        Rectangle {
            x: -radius
            y: -radius
            width: Math.round(tail.span.length()) + root.thickness
            height: root.thickness
            radius: root.thickness / 2
            color: Theme.dot(root.colour)
        }
    }
}
