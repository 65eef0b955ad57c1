pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls

ShellScreen {
    id: root

    required property ScoresPage page

    Sheet {
        settings: root.arcade.settings
        title: qsTr("Scores")
        margin: root.margin
        maximumWidth: root.wideColumn
        onBack: root.arcade.back()

        Section {
            width: parent.width
            visible: root.page.empty
            title: qsTr("No scores yet")

            Label {
                width: parent.width
                text: qsTr("Play any game to the end, and your best in each mode appears here. Pick a mode below to begin.")
                soft: true
            }
        }

        Grid {
            id: grid
            width: parent.width
            columns: Math.max(1, Math.min(root.page.games.length, Math.floor(width / Theme.dp(280))))
            spacing: Theme.gap

            Repeater {
                model: root.page.games

                Section {
                    id: section

                    required property var modelData
                    readonly property Game game: modelData.game

                    width: Math.floor((grid.width + grid.spacing) / grid.columns - grid.spacing)
                    title: game.name
                    spacing: Theme.dp(4)

                    Repeater {
                        model: section.modelData.modes

                        BestRow {
                            required property var modelData

                            width: section.bodyWidth
                            text: modelData.name
                            score: modelData.score
                            date: modelData.holder ? modelData.holder + " · " + modelData.date : modelData.date
                            accent: section.game.accent
                            onClicked: root.arcade.showTable(section.game, modelData.id)
                        }
                    }
                }
            }
        }

        DataLink {
            width: parent.width
            arcade: root.arcade
        }
    }
}
