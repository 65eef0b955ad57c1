import QtQuick
import Dotcade.App

// Shows a game's own picture of a board. Give it a width.
Loader {
    id: root

    required property Game game
    required property string board

    height: width
    visible: board !== ""
    Component.onCompleted: if (game) setSource(game.view("LevelPicture"), { board: Qt.binding(() => root.board) })
}
