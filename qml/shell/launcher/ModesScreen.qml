pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

Sheet {
    id: root

    required property ModesPage page

    title: page.game.name
    maximumWidth: Theme.sp(860)

    GamePicture {
        width: parent.width
        height: Theme.dp(root.narrow ? 130 : 190)
        visible: root.height >= Theme.sp(root.narrow ? 740 : 640)
        game: root.page.game
    }

    Columns {
        leastColumnWidth: Theme.sp(300)
        columnSpacing: Theme.smallGap

        Repeater {
            model: root.page.modes

            ModeTile {
                Layout.fillHeight: true
                accent: root.page.game.accent
                onClicked: root.page.play(mode)
            }
        }
    }

    ToolButtons { game: root.page.game; navigator: root.shell.navigator }

    ButtonGrid {
        mostColumns: 3

        Button {
            text: qsTr("Race")
            onClicked: root.shell.navigator.show(Navigator.Rivals, "", root.page.game)
        }

        Button {
            text: qsTr("Open a code")
            onClicked: root.shell.navigator.show(Navigator.Code)
        }

        Button {
            visible: root.page.unfinished > 0
            text: qsTr("Unfinished (%L1)").arg(root.page.unfinished)
            Accessible.name: qsTr("Unfinished rounds")
            onClicked: root.page.showUnfinished()
        }
    }
}
