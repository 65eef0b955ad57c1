pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls

// A dot in one of Theme.DotColour, with a symbol and an outline for those who want them.
Disc {
    id: root

    required property int colour

    color: Theme.dot(colour)
    rimColor: Theme.text
    rimWidth: Theme.highContrast ? Math.max(1, Math.round(width / 20)) : 0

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
