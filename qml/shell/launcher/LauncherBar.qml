pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

// The name of the suite, and the ways to its other screens.
RowLayout {
    id: root

    required property Shell shell
    readonly property bool roomy: width >= Theme.dp(360) + Theme.sp(400)
    readonly property string player: shell.player.name

    spacing: roomy ? Theme.smallGap : Theme.tinyGap

    Row {
        visible: root.width >= Theme.dp(420) + Theme.sp(100)
        padding: Theme.tinyGap
        spacing: Theme.tinyGap

        Repeater {
            model: 5

            Dot {
                required property int index

                width: Theme.dp(13)
                colour: index
            }
        }
    }

    TwoLines {
        Layout.leftMargin: Theme.tinyGap
        title: "Dotcade"
        titleFont { pixelSize: root.roomy ? Theme.titleFont : Theme.smallTitleFont; weight: Font.Bold }
        detail: root.roomy ? "" : root.player
        elides: true
        Accessible.role: Accessible.Heading
        Accessible.name: title
    }

    Button {
        text: qsTr("Scores")
        iconName: root.roomy ? "" : "scores"
        onClicked: root.shell.navigator.show(Navigator.Scores)
    }

    Button {
        text: qsTr("Settings")
        iconName: root.roomy ? "" : "settings"
        onClicked: root.shell.navigator.show(Navigator.Settings)
    }

    // A single player is found under Settings.
    When {
        condition: root.player !== ""

        Button {
            Layout.maximumWidth: Theme.sp(160)
            text: root.player
            iconName: root.roomy ? "" : "player"
            Accessible.name: qsTr("Player: %1").arg(root.player)
            onClicked: root.shell.navigator.show(Navigator.Players)
        }
    }

    SoundButton { shell: root.shell }

    // A full screen has no title bar to close it by.
    When {
        condition: root.shell.fullScreen

        Button {
            text: qsTr("Quit")
            iconName: "quit"
            onClicked: root.shell.quit()
        }
    }
}
