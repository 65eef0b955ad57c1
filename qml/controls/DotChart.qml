pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls

// Values as dots, with a line through them. A point that is `marked` is larger and in colour.
Chart {
    id: root

    // The grid lines, each with `y` and `text`.
    required property var ticks
    // A Drawing's path in a square of size 1.
    property string trend

    axisWidth: Theme.dp(14 + 9 * Math.max(1, ...ticks.map(tick => tick.text.length)))
    heightWeight: 0.2

    Repeater {
        model: root.ticks

        Rectangle {
            id: line

            required property var modelData

            y: Math.round((1 - modelData.y) * root.plotHeight)
            width: root.plotWidth
            height: 1
            color: Theme.highContrast ? Theme.well : Theme.line

            Caption {
                anchors.verticalCenter: parent.verticalCenter
                x: -width - Theme.dp(12)
                text: line.modelData.text
                Accessible.ignored: true
            }
        }
    }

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

    Rectangle {
        x: (root.points[root.current]?.x ?? 0) * root.plotWidth - width / 2
        y: (1 - (root.points[root.current]?.y ?? 0)) * root.plotHeight - width / 2
        z: 3
        width: Theme.dp(19)
        height: width
        radius: width / 2
        color: "transparent"
        border.color: Theme.text
        border.width: Theme.dp(2)
    }
}
