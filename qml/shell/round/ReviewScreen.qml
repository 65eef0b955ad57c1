import QtQuick
import Dotcade.App
import Dotcade.Shell

// Shows a game's own review of a finished round.
Sheet {
    id: root

    required property RoundPage page

    title: qsTr("Review")
    subtitle: root.page.game.name
    showsField: true

    GameView {
        width: parent.width
        page: root.page
        name: "Review"
    }
}
