import QtQuick
import Dotcade.Controls

// A cell's ice, with glints in two corners. It swells and fades as it breaks.
Rectangle {
    id: root

    property bool whole: true

    height: width
    radius: Math.round(width / 9)
    color: Theme.wash(Theme.Blue, Theme.dark ? 0.3 : 0.2)
    border.color: Theme.wash(Theme.Blue, 0.8)
    border.width: Math.max(2, Math.round(width / 36))
    visible: opacity > 0
    opacity: whole ? 1 : 0
    scale: whole ? 1 : 1.3

    Behavior on opacity { NumberAnimation { duration: Theme.calm } }
    Behavior on scale { NumberAnimation { duration: Theme.calm; easing.type: Easing.OutQuad } }

    Drawing {
        anchors.fill: parent
        viewBox: Qt.size(24, 24)
        path: "M3 6L6 3M3 9L3.8 8.2M18 21L21 18M20.2 15.8L21 15"
        color: Theme.dark ? Theme.text : root.border.color
        lineWidth: root.border.width
    }
}
