import QtQuick
import Dotcade.App
import Dotcade.Controls

// A game's own picture on a wash of its colour.
Rectangle {
    id: root

    required property Game game
    property bool animated: false

    radius: Theme.smallRadius
    color: Theme.wash(game.accent, 0.12)

    Loader {
        id: drawing
        anchors.centerIn: parent
        width: Math.min(root.width, root.height * 4 / 3)
        height: width * 3 / 4
        source: root.game.view("Picture")
    }

    Binding {
        target: drawing.item
        property: "animated"
        value: root.animated && root.visible && !Theme.reducedMotion
    }
}
