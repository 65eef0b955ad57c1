pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Reaction

// Every trial from the round's start to its end: times as dots, and errors as crosses above them.
Item {
    id: root

    required property RoundReport report
    required property UsualRange usualRange

    // A time beyond the axis stays at its end.
    function heightOf(time: real): real {
        const share = (time - report.axisStart) / Math.max(1, report.axisEnd - report.axisStart);
        return Math.round(plot.height * (1 - Math.max(0, Math.min(1, share))));
    }

    height: Theme.dp(190)

    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("Trials in order: %1").arg(report.marksText)

    Item {
        id: plot
        x: Theme.dp(48)
        y: Theme.dp(26)
        width: root.width - x - Theme.dp(6)
        height: root.height - y - Theme.dp(28)

        Rectangle {
            y: root.heightOf(root.usualRange.high)
            width: plot.width
            height: root.heightOf(root.usualRange.low) - y
            visible: root.usualRange.known
            color: Theme.wash(Theme.Green, 0.18)
        }

        Repeater {
            model: root.report.slowest > 0 ? 4 : 0

            Rectangle {
                id: line

                required property int index
                readonly property int time: root.report.axisStart + index * (root.report.axisEnd - root.report.axisStart) / 3

                y: root.heightOf(time)
                width: plot.width
                height: 1
                color: Theme.line

                Caption {
                    anchors.verticalCenter: parent.verticalCenter
                    x: -width - Theme.dp(8)
                    text: line.time.toLocaleString(Qt.locale(), "f", 0)
                    Accessible.ignored: true
                }
            }
        }

        Repeater {
            model: root.report.marks

            Item {
                id: mark

                required property var modelData

                x: Math.round(modelData.position * plot.width)
                y: modelData.error ? -Theme.dp(16) : root.heightOf(modelData.time)

                Rectangle {
                    anchors.centerIn: parent
                    width: Theme.dp(root.width < Theme.dp(400) ? 7 : 9)
                    height: width
                    radius: width / 2
                    visible: mark.modelData.time > 0
                    color: mark.modelData.time > root.report.axisEnd ? Theme.card : Theme.dot(Theme.Green)
                    border.color: Theme.dark ? Theme.dot(Theme.Green) : Qt.darker(Theme.dot(Theme.Green), 1.5)
                }

                Label {
                    anchors.centerIn: parent
                    visible: mark.modelData.error
                    text: "×"
                    color: Theme.warning
                    font.weight: Font.Bold
                    Accessible.ignored: true
                }
            }
        }
    }

    Caption {
        anchors.left: plot.left
        anchors.bottom: parent.bottom
        text: qsTr("Start")
        Accessible.ignored: true
    }

    Caption {
        anchors.right: plot.right
        anchors.bottom: parent.bottom
        text: root.report.duration
        Accessible.ignored: true
    }
}
