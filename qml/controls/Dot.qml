pragma ComponentBehavior: Bound
import QtQuick

// A dot in one of Theme.DotColour, with a symbol and an outline for those who want them.
Rectangle {
    id: root

    required property int colour

    height: width
    radius: width / 2
    color: Theme.dot(colour)
    border.color: Theme.text
    border.width: Theme.highContrast ? Math.max(1, Math.round(width / 20)) : 0

    When {
        condition: Theme.symbols && root.width >= 16

        Icon {
            anchors.centerIn: parent
            width: Math.round(root.width * 0.56)
            name: ["triangle", "square", "cross", "diamond", "star"][root.colour]
            color: root.colour === Theme.Purple ? "white" : Theme.ink
            filled: true
        }
    }
}
