pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Reaction

// Every trial from the round's start to its end: times as dots, and errors as crosses above them.
Chart {
    id: root

    required property RoundReport report
    required property UsualRange usualRange

    points: report.marks
    summary: qsTr("Trials in order: %1").arg(report.marksText)
    accent: Theme.Green
    start: qsTr("Start")
    end: report.duration
    axisWidth: Theme.dp(50)

    Rectangle {
        y: Math.round((1 - root.report.heightOf(root.usualRange.high)) * root.plotHeight)
        width: root.plotWidth
        height: Math.round((1 - root.report.heightOf(root.usualRange.low)) * root.plotHeight) - y
        visible: root.usualRange.known
        color: Theme.wash(Theme.Green, 0.18)
    }

    GridLines { ticks: root.report.ticks }

    Repeater {
        model: root.points

        Item {
            id: mark

            required property var modelData

            x: modelData.x * root.plotWidth
            y: (1 - modelData.y) * root.plotHeight

            Rectangle {
                anchors.centerIn: parent
                width: Theme.dp(root.width < Theme.dp(400) ? 7 : 9)
                height: width
                radius: width / 2
                visible: mark.modelData.time > 0
                color: mark.modelData.offScale ? Theme.card : root.ink
                border.color: root.ink
            }

            Icon {
                anchors.centerIn: parent
                width: Theme.dp(14)
                visible: mark.modelData.error
                name: "close"
                color: Theme.warning
                lineWidth: Theme.dp(2)
            }
        }
    }

    PickedRing { chart: root }
}
