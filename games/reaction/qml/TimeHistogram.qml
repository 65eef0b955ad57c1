pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Reaction

// How many times fell into each step. The last step also holds everything slower.
Item {
    id: root

    required property RoundReport report
    readonly property int bins: report.bins.length
    readonly property int step: (report.axisEnd - report.axisStart) / Math.max(1, bins)
    readonly property real floor: height - Theme.dp(24)

    height: Theme.dp(130)

    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("Histogram: %1").arg(report.binsText)

    Rectangle {
        y: root.floor
        width: root.width
        height: 1
        color: Theme.line
    }

    Repeater {
        model: root.report.bins

        Rectangle {
            id: bar

            required property int index
            required property int modelData
            readonly property int from: root.report.axisStart + index * root.step

            x: Math.round(index * root.width / root.bins)
            y: root.floor - height
            width: Math.floor(root.width / root.bins) - Theme.dp(3)
            height: Math.round((root.floor - Theme.dp(20)) * modelData / Math.max(1, root.report.largestBin))
            radius: Theme.dp(3)
            color: Theme.dot(Theme.Green)

            Caption {
                anchors.horizontalCenter: parent.horizontalCenter
                y: -height
                visible: bar.modelData > 0
                text: bar.modelData.toLocaleString(Qt.locale(), "f", 0)
                soft: false
                Accessible.ignored: true
            }

            Caption {
                y: bar.height + Theme.dp(6)
                visible: bar.index % 4 === 0
                text: bar.from.toLocaleString(Qt.locale(), "f", 0)
                Accessible.ignored: true
            }
        }
    }

    Caption {
        x: root.width - width
        y: root.floor + Theme.dp(6)
        text: qsTr("%L1+ ms").arg(root.report.axisEnd - root.step)
        Accessible.ignored: true
    }
}
