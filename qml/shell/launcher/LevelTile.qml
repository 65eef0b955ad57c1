pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

// Shows a level on the map as a picture of its board, over its stars or its number. The next to play is filled.
Pressable {
    id: root

    // These come from a LevelRow.
    required property int index
    required property string level
    required property string name
    required property int stars
    required property bool open
    required property bool kept
    required property bool suggested
    required property string board
    required property Game game
    required property int accent

    readonly property real footHeight: Theme.dp(24)
    readonly property color footColor: suggested ? Theme.background : open ? Theme.text : Theme.softText

    text: name
    enabled: open
    opacity: 1
    onSuggestedChanged: if (suggested) Scrolling.follow(root)
    Component.onCompleted: if (suggested) Scrolling.follow(root)
    Accessible.description: !open ? qsTr("Locked")
        : (stars > 0 ? qsTr("%n star(s)", "", stars) : qsTr("Not solved yet")) + (kept ? ". " + qsTr("Unfinished") : "")

    background: Rectangle {
        radius: Theme.smallRadius
        color: root.suggested ? Theme.text : root.hovered || root.down ? Theme.well : root.open ? Theme.card : Theme.wash(root.accent, 0.2)
        border.color: root.open ? Theme.dot(root.accent) : "transparent"
        border.width: root.suggested ? 0 : Theme.outline

        Rectangle {
            anchors { fill: parent; margins: Theme.dp(3); bottomMargin: root.footHeight }
            visible: root.suggested
            radius: Theme.smallRadius - Theme.dp(3)
            color: Theme.card
        }

        FocusRing {
            focused: root.activeFocus
            innerRadius: Theme.smallRadius
        }
    }

    LevelThumbnail {
        x: Theme.dp(9)
        y: Theme.dp(5)
        width: root.width - 2 * x
        opacity: root.open ? 1 : 0.35
        game: root.game
        board: root.board
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height - (root.footHeight + height) / 2
        spacing: Theme.hairGap

        When {
            condition: root.kept || !root.open || (root.suggested && root.stars === 0)

            Icon {
                width: Theme.dp(14)
                name: !root.open ? "lock" : root.kept ? "resume" : "play"
                color: root.footColor
                filled: root.open
            }
        }

        When {
            condition: root.stars > 0

            Stars { size: Theme.dp(14); earned: root.stars }
        }

        ControlLabel {
            height: Theme.dp(14)
            visible: root.stars === 0
            text: root.index + 1
            color: root.footColor
            font.pixelSize: Theme.dp(14)
        }
    }
}
