pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls

// An octagon with a bar, so that it differs from the box in more than colour. Four crossed rectangles make it
// as cheap to show as the box.
Item {
    id: root

    height: width

    Repeater {
        model: 4

        Rectangle {
            required property int index

            anchors.centerIn: parent
            anchors.alignWhenCentered: false
            width: root.width
            height: root.width * (Math.SQRT2 - 1)
            rotation: 45 * index
            antialiasing: true
            color: Theme.dot(Theme.Red)
        }
    }

    Rectangle {
        anchors.centerIn: parent
        width: Math.round(root.width * 0.6)
        height: Math.round(root.width * 0.15)
        radius: height / 4
        color: "white"
    }
}
