pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls

// A small still board with a path on it, to illustrate the game.
Item {
    id: root

    required property int columns
    // Row by row.
    required property list<int> colours
    property list<int> path
    // How much of the path is drawn.
    property int links: path.length - 1
    // Cells with a halo.
    property list<int> marked
    // Cells with a ring.
    property list<int> ringed
    // The distance between dots, before rounding to whole pixels.
    required property real spacing
    readonly property real pitch: 2 * Math.round(spacing / 2)

    width: columns * pitch
    height: Math.ceil(colours.length / columns) * pitch

    Repeater {
        model: root.marked.length

        Disc {
            required property int index
            readonly property int cell: root.marked[index] ?? 0

            x: (cell % root.columns + 0.5) * root.pitch - width / 2
            y: (Math.floor(cell / root.columns) + 0.5) * root.pitch - width / 2
            width: 2 * Math.round(root.pitch * 0.42)
            color: Theme.wash(root.colours[cell], 0.36)
        }
    }

    Repeater {
        model: root.ringed.length

        Disc {
            required property int index
            readonly property int cell: root.ringed[index] ?? 0

            x: (cell % root.columns + 0.5) * root.pitch - width / 2
            y: (Math.floor(cell / root.columns) + 0.5) * root.pitch - width / 2
            width: 2 * Math.round(root.pitch * 0.42)
            rimColor: Theme.text
            rimWidth: Math.max(1.5, root.pitch / 22)
        }
    }

    LinkLine {
        cells: root.path
        links: root.links
        columns: root.columns
        pitch: root.pitch
        colour: root.colours[root.path[0] ?? 0] ?? 0
    }

    Repeater {
        model: root.colours.length

        Dot {
            required property int index

            x: (index % root.columns + 0.5) * root.pitch - width / 2
            y: (Math.floor(index / root.columns) + 0.5) * root.pitch - width / 2
            width: 2 * Math.round(root.pitch * 0.27)
            colour: root.colours[index]
        }
    }
}
