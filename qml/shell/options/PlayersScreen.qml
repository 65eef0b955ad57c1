pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

Sheet {
    id: root

    required property PlayersPage page

    Connections {
        target: root.page as QtObject

        function onFinished(): void {
            newPlayer.name = "";
            // Whatever had the focus may be gone. Tab goes on from the top of the list.
            list.forceActiveFocus();
        }
    }

    title: qsTr("Players")
    maximumWidth: Theme.sp(600)

    Section {
        id: list
        title: qsTr("Who is playing?")
        spacing: Theme.tinyGap

        Repeater {
            model: root.page.players

            PlayerEntry {
                width: list.bodyWidth
                page: root.page
                playing: number === root.shell.player.number
            }
        }
    }

    Section {
        title: qsTr("Add a player")

        Caption {
            width: parent.width
            text: qsTr("Each player has their own bests, history and daily challenge. The top ten is shared.")
        }

        NameForm {
            id: newPlayer
            width: parent.width
            label: qsTr("Name")
            action: qsTr("Add")
            spareName: Theme.touchInUse ? root.page.spareName : ""
            longest: root.page.longestName
            refusal: root.page.renaming === 0 ? root.page.refusal : ""
            onSubmitted: root.page.add(name || spareName)
        }
    }
}
