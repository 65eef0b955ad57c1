import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Kit

// The game's name and the buttons that are always within reach.
Item {
    id: root

    required property RoundPage page
    required property Arcade arcade
    required property ShellActions shell
    // With the name under the buttons, not between them.
    required property bool stacked
    required property bool tight

    implicitHeight: stacked ? titles.y + titles.height : left.height

    Row {
        id: left
        spacing: root.stacked ? Theme.dp(8) : Theme.dp(4)

        Button {
            text: qsTr("Back")
            iconName: "back"
            onClicked: root.arcade.back()
        }

        Button {
            visible: root.page instanceof Session && (root.page.round.phase !== Round.Over || root.page.resultsInPlace)
            enabled: root.page.round.running
            text: qsTr("Pause")
            iconName: "pause"
            onClicked: root.page.round.pause()
        }
    }

    Column {
        id: titles
        x: root.stacked ? 0 : left.width + Theme.dp(10)
        y: root.stacked ? left.height + Theme.dp(root.tight ? 8 : 24) : Math.round((left.height - height) / 2)
        width: (root.stacked ? root.width : right.x - Theme.dp(4)) - x

        Heading {
            width: parent.width
            text: root.page.game.name
            font.pixelSize: root.stacked && !root.tight ? Theme.titleFont : Theme.headingFont
            wrapMode: Text.NoWrap
            elide: Text.ElideRight
        }

        Caption {
            width: parent.width
            text: root.page.subtitle + (root.page instanceof Session && root.arcade.player.name ? " · " + root.arcade.player.name : "")
            wrapMode: Text.NoWrap
            elide: Text.ElideRight
        }
    }

    Row {
        id: right
        x: root.width - width
        spacing: left.spacing

        Button {
            text: qsTr("How to play")
            iconName: "help"
            onClicked: root.shell.showHelp()
        }

        SoundButton { settings: root.arcade.settings }
    }
}
