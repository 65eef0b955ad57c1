import QtQuick

// Circles the point that a chart reads out.
Rectangle {
    required property Chart chart

    x: chart.model.place.x * chart.plotWidth - width / 2
    y: (1 - chart.model.place.y) * chart.plotHeight - width / 2
    z: 3
    width: Theme.dp(19)
    height: width
    radius: width / 2
    color: "transparent"
    border.color: Theme.text
    border.width: Theme.dp(2)
}
