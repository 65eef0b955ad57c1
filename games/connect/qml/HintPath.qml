pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Connect

// The coach's path: ringed dots and a pale line, so that the player's own line shows on top.
Item {
    id: root

    required property Hint hint
    required property int columns
    required property real pitch
    readonly property list<int> cells: hint.cells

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
}
