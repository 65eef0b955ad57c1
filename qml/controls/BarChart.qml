pragma ComponentBehavior: Bound
import QtQuick

// Upright bars, each centred on its point's `x` and as high as its `y`.
Chart {
    id: root

    implicitHeight: Theme.dp(130)

    Rectangle {
        y: root.plotHeight
        width: root.plotWidth
        height: 1
        color: Theme.line
    }

    Repeater {
        model: root.points

        Rectangle {
            required property int index
            required property var modelData

            x: Math.round(modelData.x * root.plotWidth - width / 2)
            y: root.plotHeight - height
            width: Math.max(1, Math.min(Theme.dp(72), Math.floor(root.plotWidth / root.points.length) - Theme.dp(3)))
            // A single round among thousands still shows.
            height: modelData.y > 0 ? Math.max(Theme.dp(2), Math.round(modelData.y * root.plotHeight)) : 0
            radius: Theme.dp(3)
            color: index === root.current ? root.ink : Theme.wash(root.accent, 0.55)
        }
    }
}
