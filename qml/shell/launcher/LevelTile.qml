pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Shell

// Shows a level on the map by its number, over its stars or a lock.
ListButton {
    id: root

    // These come from a LevelRow.
    required property int index
    required property string level
    required property string name
    required property int stars
    required property bool open
    required property bool kept
    required property bool suggested
    required property int accent

    text: name
    enabled: open
    horizontalPadding: 0
    verticalPadding: Theme.tinyGap
    restColor: open ? Theme.wash(accent, stars > 0 ? 0.08 : 0.22) : Theme.well

    Accessible.description: !open ? qsTr("Locked") : (stars > 0 ? qsTr("%n star(s)", "", stars) : qsTr("Not solved yet"))
                                                     + (kept ? ". " + qsTr("Unfinished") : "")

    contentItem: Column {
        ControlLabel {
            width: parent.width
            text: root.index + 1
            font.pixelSize: Theme.headingFont
        }

        Item {
            width: parent.width
            height: Theme.gap

            When {
                condition: root.stars > 0

                Stars { anchors.centerIn: parent; size: Theme.dp(14); earned: root.stars }
            }

            When {
                condition: root.stars === 0

                Icon {
                    anchors.centerIn: parent
                    width: Theme.gap
                    name: !root.open ? "lock" : root.kept ? "resume" : "play"
                    filled: root.open
                }
            }
        }
    }

    When {
        condition: root.stars > 0 && root.kept

        Icon {
            anchors { top: root.top; right: root.right; margins: Theme.tinyGap }
            width: Theme.mediumGap
            name: "resume"
            filled: true
        }
    }

    Rectangle {
        anchors.fill: parent
        visible: root.suggested
        radius: Theme.smallRadius
        color: "transparent"
        border.color: Theme.dot(root.accent)
        border.width: Theme.hairGap
    }
}
