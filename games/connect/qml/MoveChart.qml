pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Connect

// A bar for each move, as tall as its points and in the colour that it cleared.
Item {
    id: root

    required property RoundSummary summary
    readonly property int count: bars.count
    readonly property real slot: plot.width / Math.max(1, count)
    readonly property real barWidth: Math.max(2, Math.min(Math.floor(slot * 0.7), Theme.dp(32)))
    readonly property real ringSize: Math.max(6, Math.min(barWidth, Theme.dp(12)))

    implicitHeight: Theme.dp(140)

    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("Points of each move")

    Caption {
        id: topLabel
        y: plot.y - Math.round(height / 2)
        text: root.summary.mostPoints.toLocaleString(Qt.locale(), "f", 0)
        Accessible.ignored: true
    }

    Caption {
        anchors.right: topLabel.right
        anchors.verticalCenter: plot.bottom
        text: Number(0).toLocaleString(Qt.locale(), "f", 0)
        Accessible.ignored: true
    }

    Item {
        id: plot
        anchors.fill: parent
        anchors.leftMargin: Math.ceil(topLabel.width) + Theme.dp(10)
        anchors.topMargin: Theme.dp(16)
        anchors.bottomMargin: Theme.dp(8)

        Rectangle { width: plot.width; height: 1; color: Theme.line }
        Rectangle { y: plot.height; width: plot.width; height: 1; color: Theme.line }

        Repeater {
            id: bars
            model: root.summary

            Rectangle {
                id: bar

                required property int index
                required property int number
                required property int points
                required property int colour
                required property bool byLoop

                x: Math.round((index + 0.5) * root.slot - width / 2)
                y: plot.height - height
                width: root.barWidth
                height: Math.round(plot.height * points / Math.max(points, root.summary.mostPoints))
                radius: Math.min(width / 2, Theme.dp(4))
                color: Theme.dot(colour)

                Accessible.role: Accessible.StaticText
                Accessible.name: (byLoop ? qsTr("Move %1, a loop: %2") : qsTr("Move %1: %2")).arg(number).arg(points)

                Rectangle {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: -height - Theme.dp(3)
                    width: root.ringSize
                    height: width
                    visible: bar.byLoop
                    radius: width / 2
                    color: Theme.card
                    border.color: Theme.text
                    border.width: width > 8 ? 2 : 1
                }
            }
        }
    }
}
