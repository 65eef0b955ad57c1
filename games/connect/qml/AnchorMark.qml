import QtQuick
import Dotcade.Controls

// Square and without a colour, so that it is never taken for a dot.
Rectangle {
    id: root

    height: width
    radius: Math.round(width / 4)
    color: Theme.text

    Drawing {
        anchors.centerIn: parent
        width: 2 * Math.round(root.width * 0.4)
        height: width
        viewBox: Qt.size(24, 24)
        path: "M12 7.5C9 7.5 9 3 12 3C15 3 15 7.5 12 7.5V20.5M8.5 10.5H15.5M7 14.5L4.5 13C4.5 23 19.5 23 19.5 13L17 14.5"
        color: Theme.card
        lineWidth: width / 12
    }
}
