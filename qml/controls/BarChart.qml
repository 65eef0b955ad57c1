pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls

// Upright bars. A marked one carries a small disc.
Chart {
    id: root

    // The discs are then in the warning colour, and not in each point's own.
    property bool marksWarn: false
    readonly property real pitch: plotWidth / Math.max(1, model.points.count)

    implicitHeight: Theme.dp(90) + Theme.sp(40)

    Rectangle {
        y: root.plotHeight
        width: root.plotWidth
        height: 1
        color: Theme.line
    }

    Repeater {
        model: root.model.points

        Rectangle {
            id: bar

            required property int index
            required property real across
            required property real up
            required property bool marked
            required property int colour

            x: Math.round(across * root.plotWidth - width / 2)
            y: root.plotHeight - height
            width: Math.max(1, Math.min(Theme.dp(72), Math.floor(root.pitch) - Theme.dp(3)))
            // A single round among thousands still shows.
            height: up > 0 ? Math.max(Theme.hairGap, Math.round(up * root.plotHeight)) : 0
            radius: Theme.dp(3)
            color: index === root.current ? root.ink : Theme.wash(root.accent, 0.55)

            Disc {
                anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.top; bottomMargin: bar.radius }
                width: Theme.dp(root.pitch < Theme.mediumGap ? 6 : 8)
                visible: bar.marked
                color: root.marksWarn ? Theme.warning : Theme.dot(bar.colour)
            }
        }
    }
}
