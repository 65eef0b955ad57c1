pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls

// Paints over what pokes out of the field's round corners, since clipping is rectangular, and draws its edge.
// It is made of small pieces because the software renderer repaints a whole item when anything under it moves.
Item {
    id: root

    required property real radius

    Repeater {
        model: 4

        Item {
            id: corner

            required property int index
            readonly property bool atRight: index % 2 === 1
            readonly property bool atBottom: index >= 2

            x: atRight ? root.width - width : 0
            y: atBottom ? root.height - height : 0
            width: root.radius
            height: root.radius
            clip: true

            Rectangle {
                id: mask
                x: -root.radius - (corner.atRight ? root.radius : 0)
                y: -root.radius - (corner.atBottom ? root.radius : 0)
                width: 4 * root.radius
                height: width
                radius: width / 2
                color: "transparent"
                border.color: Theme.background
                border.width: root.radius
            }

            Rectangle {
                anchors.centerIn: mask
                width: 2 * root.radius
                height: width
                radius: root.radius
                color: "transparent"
                border.color: Theme.line
                border.width: Theme.outline
            }
        }
    }

    Repeater {
        model: 4

        Rectangle {
            required property int index
            readonly property bool upright: index >= 2
            readonly property real across: index % 2 === 0 ? 0 : root.width - Theme.outline

            x: upright ? across : root.radius
            y: upright ? root.radius : across
            width: upright ? Theme.outline : root.width - 2 * root.radius
            height: upright ? root.height - 2 * root.radius : Theme.outline
            color: Theme.line
        }
    }
}
