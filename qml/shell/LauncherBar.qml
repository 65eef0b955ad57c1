pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls

// The name of the suite, and the ways to its other screens.
Item {
    id: root

    required property Arcade arcade
    required property ShellActions shell
    readonly property bool roomy: width >= Theme.dp(760)
    readonly property string player: arcade.player.name

    height: Theme.controlSize

    Row {
        anchors.verticalCenter: parent.verticalCenter
        x: Theme.dp(4)
        spacing: Theme.dp(4)

        Repeater {
            model: root.width >= Theme.dp(520) ? 5 : 0

            Dot {
                required property int index

                anchors.verticalCenter: parent.verticalCenter
                width: Theme.dp(13)
                colour: index
            }
        }

        Column {
            id: titles
            leftPadding: x > 0 ? Theme.dp(8) : 0

            Heading {
                text: "Dotcade"
                font.pixelSize: root.roomy ? Theme.titleFont : Theme.dp(22)
            }

            Caption {
                width: buttons.x - titles.x - Theme.dp(20)
                visible: !root.roomy && root.player !== ""
                text: root.player
                wrapMode: Text.NoWrap
                elide: Text.ElideRight
            }
        }
    }

    Row {
        id: buttons
        anchors.right: parent.right
        spacing: root.roomy ? Theme.dp(8) : Theme.dp(4)

        Button {
            text: qsTr("Scores")
            iconName: root.roomy ? "" : "scores"
            onClicked: root.arcade.showScores()
        }

        Button {
            text: qsTr("Settings")
            iconName: root.roomy ? "" : "settings"
            onClicked: root.arcade.showSettings()
        }

        Button {
            width: Math.min(implicitWidth, Theme.dp(160))
            text: root.player || qsTr("Player")
            iconName: root.roomy ? "" : "player"
            Accessible.name: root.player ? qsTr("Player: %1").arg(root.player) : text
            onClicked: root.arcade.showPlayers()
        }

        Button {
            visible: root.width >= Theme.dp(400)
            text: qsTr("How to play")
            iconName: "help"
            onClicked: root.shell.showHelp()
        }

        Button {
            visible: root.roomy
            text: qsTr("Full screen")
            iconName: root.shell.fullScreen ? "shrink" : "expand"
            onClicked: root.shell.toggleFullScreen()
        }

        SoundButton { settings: root.arcade.settings }
    }
}
