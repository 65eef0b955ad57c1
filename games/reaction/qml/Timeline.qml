pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Reaction

// Every trial from the round's start to its end: times as dots, and errors as crosses above them.
Chart {
    id: root

    required property RoundReport report
    required property UsualRange usualRange

    model: report.timeline
    accent: Theme.Green
    axisWidth: Theme.dp(14) + Theme.sp(36)

    Rectangle {
        y: Math.round((1 - root.report.heightOf(root.usualRange.high)) * root.plotHeight)
        width: root.plotWidth
        height: Math.round((1 - root.report.heightOf(root.usualRange.low)) * root.plotHeight) - y
        visible: root.usualRange.known
        color: Theme.wash(Theme.Green, 0.18)
    }

    GridLines { ticks: root.model.ticks }

    Repeater {
        model: root.report.marks

        Item {
            id: mark

            required property real across
            required property real up
            required property int time
            required property bool offScale
            required property bool error

            x: across * root.plotWidth
            y: (1 - up) * root.plotHeight

            Disc {
                anchors.centerIn: parent
                width: Theme.dp(root.width < Theme.dp(400) ? 7 : 9)
                visible: mark.time > 0
                color: mark.offScale ? Theme.card : root.ink
                rimColor: root.ink
                rimWidth: 1
            }

            Icon {
                anchors.centerIn: parent
                width: Theme.dp(14)
                visible: mark.error
                name: "close"
                color: Theme.warning
                lineWidth: Theme.dp(2)
            }
        }
    }

    PickedRing { chart: root }
}
