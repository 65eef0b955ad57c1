pragma ComponentBehavior: Bound
import QtQuick

// Level lines across a chart's plot, with their labels to its left.
Item {
    id: root

    // Each has `y`, from 0 at the bottom to 1, and `text`.
    required property var ticks

    anchors.fill: parent

    Repeater {
        model: root.ticks

        Rectangle {
            id: line

            required property var modelData

            y: Math.round((1 - modelData.y) * root.height)
            width: root.width
            height: 1
            color: Theme.highContrast ? Theme.well : Theme.line

            Caption {
                anchors.verticalCenter: parent.verticalCenter
                x: -width - Theme.dp(12)
                text: line.modelData.text
                Accessible.ignored: true
            }
        }
    }
}
