pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls

ShellScreen {
    id: root

    required property TablePage page

    Sheet {
        settings: root.arcade.settings
        title: root.page.game.name
        subtitle: root.page.modeName
        margin: root.margin
        onBack: root.arcade.back()

        Section {
            width: parent.width
            visible: root.page.empty
            title: qsTr("No scores yet")

            Button {
                primary: true
                text: qsTr("Play")
                onClicked: root.arcade.play(root.page.game, root.page.mode)
            }
        }

        Section {
            width: parent.width
            visible: root.page.top.count > 0
            title: qsTr("Top ten")
            spacing: 0

            Repeater {
                model: root.page.top

                RoundRow {
                    width: parent.width
                    accent: root.page.game.accent
                    onClicked: root.arcade.showRound(uid)
                }
            }
        }
    }
}
