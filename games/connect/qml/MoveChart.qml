pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Connect

// A bar for each move, as tall as its points. A loop carries a dot of the colour that it cleared.
BarChart {
    id: root

    required property RoundSummary roundSummary

    implicitHeight: Theme.dp(160)
    points: roundSummary.points
    summary: qsTr("Points of each move")
    accent: Theme.Purple
    usual: roundSummary.best
    start: qsTr("Move %L1").arg(points[0]?.number ?? 0)
    end: qsTr("Move %L1").arg(points[points.length - 1]?.number ?? 0)

    Repeater {
        model: root.points

        BarMark {
            required property var modelData

            chart: root
            point: modelData
            visible: modelData.byLoop
            color: Theme.dot(modelData.colour)
        }
    }
}
