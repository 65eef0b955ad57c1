pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Kit

// Level lines across a chart's plot, with their labels to its left.
Item {
    id: root

    required property RowList ticks

    anchors.fill: parent

    Repeater {
        model: root.ticks

        Rectangle {
            id: line

            required property real up
            required property string reading

            y: Math.round((1 - up) * root.height)
            width: root.width
            height: 1
            color: Theme.highContrast ? Theme.well : Theme.line

            Caption {
                anchors { verticalCenter: parent.verticalCenter; right: parent.left; rightMargin: Theme.mediumGap }
                text: line.reading
                Accessible.ignored: true
            }
        }
    }
}
