import QtQuick
import Dotcade.App

// A place for a game's own review of a finished round.
ShellScreen {
    id: root

    required property RoundPage page

    Sheet {
        settings: root.arcade.settings
        title: qsTr("Review")
        subtitle: root.page.game.name
        margin: root.margin
        maximumWidth: root.wideColumn
        onBack: root.arcade.back()

        GameView {
            width: parent.width
            page: root.page
            name: "Review"
        }
    }
}
