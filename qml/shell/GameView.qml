import QtQuick
import Dotcade.App

// One of a game's own QML files, given the game's model. Empty if the game has no such file.
Loader {
    required property Session session
    required property string name

    Component.onCompleted: setSource(session.game.view(name), { model: session.model })
}
