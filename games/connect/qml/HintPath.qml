pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Connect

// The hint's path: ringed dots and a pale line, so that the player's own line shows on top. Other dots that
// its words mention get a thinner ring.
Item {
    id: root

    required property Hint hint
    required property int columns
    required property real pitch
    readonly property list<int> cells: hint.cells
    readonly property list<int> marked: hint.marked

    LinkLine {
        id: line
        cells: root.cells
        columns: root.columns
        pitch: root.pitch
        colour: root.hint.colour
        opacity: 0.55
    }

    Repeater {
        model: root.cells.length

        Disc {
            required property int index
            readonly property point centre: line.centreOf(index)

            x: centre.x - width / 2
            y: centre.y - width / 2
            width: 2 * Math.round(root.pitch * 0.38)
            rimColor: Theme.text
            rimWidth: Math.max(2, Math.round(root.pitch / 28))
        }
    }

    Repeater {
        model: root.marked.length

        Disc {
            required property int index
            readonly property int cell: root.marked[index] ?? 0

            x: (cell % root.columns + 0.5) * root.pitch - width / 2
            y: (Math.floor(cell / root.columns) + 0.5) * root.pitch - width / 2
            width: 2 * Math.round(root.pitch * 0.38)
            rimColor: Theme.softText
            rimWidth: Math.max(1, Math.round(root.pitch / 48))
        }
    }
}
