import QtQuick
import Dotcade.Controls
import Dotcade.Connect

// A finger draws a path a few times, and then rests at its end. It starts at the board's top left corner.
Item {
    id: root

    required property BoardModel model
    required property real pitch

    readonly property list<int> cells: model.lessonPath
    readonly property int last: cells.length - 1
    property real links: last
    readonly property point from: line.centreOf(Math.floor(links))
    readonly property point to: line.centreOf(Math.ceil(links))

    LinkLine {
        id: line

        cells: root.cells
        links: Math.floor(root.links)
        columns: root.model.side
        pitch: root.pitch
        colour: root.model.colours[root.cells[0] ?? 0] ?? 0
        opacity: 0.5
    }

    Finger {
        x: root.from.x + (root.to.x - root.from.x) * (root.links % 1)
        y: root.from.y + (root.to.y - root.from.y) * (root.links % 1)
        size: Math.round(0.8 * root.pitch)
    }

    SequentialAnimation {
        running: root.visible && !Theme.reducedMotion
        loops: 3

        PropertyAction { target: root; property: "links"; value: 0 }
        PauseAnimation { duration: 400 }
        NumberAnimation { target: root; property: "links"; to: root.last; duration: 300 * Math.max(0, root.last) }
        PauseAnimation { duration: 400 }
    }
}
