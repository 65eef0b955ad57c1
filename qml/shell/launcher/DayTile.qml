pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Shell

// Shows a day of the calendar, with its puzzle's stars over its medals. A day of a streak is green.
Pressable {
    id: root

    // These come from a DayRow.
    required property int number
    required property string name
    required property string summary
    required property int stars
    required property list<int> medals
    required property bool isOpen
    required property bool tookPart
    required property bool isChosen

    readonly property real markSize: Math.min(Theme.dp(16), Math.floor((width - Theme.smallGap) / 3))

    text: name
    enabled: isOpen
    Accessible.description: summary

    background: Rectangle {
        anchors { fill: parent; margins: Theme.hairGap }
        radius: Theme.smallRadius
        color: root.hovered || root.down ? Theme.well : root.tookPart ? Theme.wash(Theme.Green, 0.18) : Theme.card
        border.color: root.isChosen ? Theme.text : Theme.line
        border.width: Theme.outline + (root.isChosen ? 1 : 0)

        FocusRing { focused: root.activeFocus; innerRadius: Theme.smallRadius }
    }

    Column {
        anchors.centerIn: parent

        ControlLabel {
            width: 3 * root.markSize
            text: root.number
            font.pixelSize: Theme.smallFont
        }

        When {
            condition: root.stars > 0

            Stars { size: root.markSize; earned: root.stars }
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter

            Repeater {
                model: root.medals.length

                Medal {
                    required property int index

                    width: root.markSize
                    medal: root.medals[index] ?? 0
                }
            }
        }
    }
}
