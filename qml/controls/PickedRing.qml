import QtQuick

// Circles the point that a chart reads out.
Rectangle {
    required property Chart chart

    x: (chart.points[chart.current]?.x ?? 0) * chart.plotWidth - width / 2
    y: (1 - (chart.points[chart.current]?.y ?? 0)) * chart.plotHeight - width / 2
    z: 3
    width: Theme.dp(19)
    height: width
    radius: width / 2
    color: "transparent"
    border.color: Theme.text
    border.width: Theme.dp(2)
}
