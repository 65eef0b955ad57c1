import QtQuick
import Dotcade.Controls

// Circles the point that a chart reads out.
Disc {
    required property Chart chart

    x: chart.model.place.x * chart.plotWidth - width / 2
    y: (1 - chart.model.place.y) * chart.plotHeight - width / 2
    z: 3
    width: Theme.dp(19)
    rimColor: Theme.text
    rimWidth: Theme.dp(2)
}
