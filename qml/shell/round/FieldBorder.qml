pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls

// Paints over what pokes out of the field's round corners, since clipping is rectangular, and draws its edge.
// It is made of small pieces because the software renderer repaints a whole item when anything under it moves.
Item {
    id: root

    required property real radius
    // The round is about to end.
    required property bool urgent
    readonly property color lineColor: urgent ? Theme.warning : Theme.line
    readonly property int lineWidth: urgent ? Theme.tinyGap : Theme.outline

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
                border.color: root.lineColor
                border.width: root.lineWidth
            }
        }
    }

    Repeater {
        model: 4

        Rectangle {
            required property int index
            readonly property bool upright: index >= 2
            readonly property real across: index % 2 === 0 ? 0 : root.width - root.lineWidth

            x: upright ? across : root.radius
            y: upright ? root.radius : across
            width: upright ? root.lineWidth : root.width - 2 * root.radius
            height: upright ? root.height - 2 * root.radius : root.lineWidth
            color: root.lineColor
        }
    }
}
