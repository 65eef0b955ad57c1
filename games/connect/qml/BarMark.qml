import QtQuick
import Dotcade.Controls

// A small disc above one bar of a chart.
Rectangle {
    required property Chart chart
    required property var point

    x: Math.round(point.x * chart.plotWidth - width / 2)
    y: Math.round((1 - point.y) * chart.plotHeight) - height - Theme.dp(3)
    width: Theme.dp(chart.plotWidth / chart.points.length < Theme.dp(12) ? 6 : 8)
    height: width
    radius: width / 2
}
