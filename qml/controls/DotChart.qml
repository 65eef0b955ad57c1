pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls

// Values as dots, with a line through them. A point that is `marked` is larger and in colour.
Chart {
    id: root

    // As for GridLines.
    required property var ticks
    // A Drawing's path in a square of size 1.
    property string trend

    axisWidth: Theme.dp(14 + 9 * Math.max(1, ...ticks.map(tick => tick.text.length)))
    heightWeight: 0.2

    GridLines { ticks: root.ticks }

    Repeater {
        model: root.points

        Rectangle {
            required property var modelData

            x: modelData.x * root.plotWidth - width / 2
            y: (1 - modelData.y) * root.plotHeight - width / 2
            z: modelData.marked ? 2 : 0
            width: Theme.dp(modelData.marked ? 11 : root.points.length > 50 ? 5 : 7)
            height: width
            radius: width / 2
            color: modelData.marked ? root.ink : Qt.alpha(Theme.softText, 0.7)
        }
    }

    Drawing {
        anchors.fill: parent
        z: 1
        path: root.trend
        color: root.ink
        lineWidth: Theme.dp(3)
    }

    PickedRing { chart: root }
}
