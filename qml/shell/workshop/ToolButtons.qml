import QtQuick
import Dotcade.App
import Dotcade.Controls

// Leads to a game's tool and to what was made with it, if the game has one.
ButtonGrid {
    id: root

    required property Game game
    required property Navigator navigator

    visible: game.toolName !== ""

    Button {
        text: root.game.toolName
        onClicked: root.navigator.show(Navigator.Tool, "", root.game)
    }

    Button {
        text: root.game.collectionName
        onClicked: root.navigator.show(Navigator.Designs, "", root.game)
    }
}
