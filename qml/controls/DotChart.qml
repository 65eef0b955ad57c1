pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls

// Values as dots, with a line through them. A point that is `marked` is larger and in colour.
Chart {
    id: root

    axisWidth: Theme.dp(14) + Theme.sp(9 * model.longestTick)
    heightWeight: 0.2

    GridLines { ticks: root.model.ticks }

    Repeater {
        model: root.model.points

        Disc {
            required property real across
            required property real up
            required property bool marked

            x: across * root.plotWidth - width / 2
            y: (1 - up) * root.plotHeight - width / 2
            z: marked ? 2 : 0
            width: Theme.dp(marked ? 11 : root.model.points.count > 50 ? 5 : 7)
            color: marked ? root.ink : Qt.alpha(Theme.softText, 0.7)
        }
    }

    Drawing {
        anchors.fill: parent
        z: 1
        path: root.model.trend
        color: root.ink
        lineWidth: Theme.dp(3)
    }

    PickedRing { chart: root }
}
