import QtQuick
import Dotcade.Controls
import Dotcade.Connect

// A bar along the top of the field grows with the line, where no finger hides it. A loop fills it.
Rectangle {
    id: root

    required property Chain chain
    required property real room

    anchors.horizontalCenter: parent.horizontalCenter
    width: Math.round(room * (chain.closed ? 1 : Math.min(0.9, chain.cells.length / 12)))
    height: Theme.dp(6)
    radius: height / 2
    visible: chain.cells.length > 0
    color: Theme.dot(chain.colour)

    Behavior on width { NumberAnimation { duration: Theme.quick } }
}
