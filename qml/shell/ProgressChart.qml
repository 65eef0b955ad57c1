import QtQuick
import Dotcade.App
import Dotcade.Controls

DotChart {
    required property ScoreChart chart

    width: parent.width
    points: chart.points
    ticks: chart.ticks
    trend: chart.trend
    usual: chart.usual
    start: chart.start
    end: chart.end
    summary: qsTr("Progress chart. %1").arg(chart.summary)
}
