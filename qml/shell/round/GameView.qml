import QtQuick
import Dotcade.App

// One of a game's own QML files, given the game's model. Empty if the game has no such file.
Loader {
    required property RoundPage page
    required property string name

    Component.onCompleted: setSource(page.view(name), { model: page.model })
}
