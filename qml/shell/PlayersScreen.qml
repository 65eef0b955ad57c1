pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls

ShellScreen {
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

    Sheet {
        settings: root.arcade.settings
        title: qsTr("Players")
        margin: root.margin
        maximumWidth: Theme.dp(600)
        onBack: root.arcade.back()

        Section {
            id: list
            width: parent.width
            title: qsTr("Who is playing?")
            spacing: Theme.dp(4)

            Repeater {
                model: root.page.players

                PlayerRow {
                    required property var modelData

                    width: list.bodyWidth
                    page: root.page
                    number: modelData.id
                    name: modelData.name
                    rounds: modelData.rounds
                    playing: number === root.arcade.player.number
                }
            }
        }

        Section {
            width: parent.width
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
                longest: root.page.longestName
                refusal: root.page.renaming === 0 ? root.page.refusal : ""
                onSubmitted: root.page.add(name)
            }
        }
    }
}
