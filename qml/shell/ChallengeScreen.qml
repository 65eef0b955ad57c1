pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls

ShellScreen {
    id: root

    required property Page page
    readonly property DailyChallenge challenge: arcade.challenge

    Sheet {
        settings: root.arcade.settings
        title: qsTr("Today's challenge")
        margin: root.margin
        maximumWidth: root.wideColumn
        onBack: root.arcade.back()

        Section {
            width: parent.width

            Label {
                width: parent.width
                text: qsTr("Everyone gets the same rounds today. New ones come at midnight UTC.")
            }

            StreakDots { challenge: root.challenge }
        }

        Columns {
            id: grid
            width: parent.width
            columns: Math.max(1, Math.min(root.challenge.entries.length, Math.floor(width / Theme.dp(280))))

            Repeater {
                model: root.challenge.entries

                Section {
                    id: section

                    required property var modelData
                    readonly property Game game: modelData.game

                    width: grid.columnWidth
                    title: game.name
                    subtitle: modelData.modeName

                    GamePicture {
                        width: section.bodyWidth
                        height: Theme.dp(132)
                        visible: grid.columns > 1
                        game: section.game
                    }

                    Caption {
                        width: section.bodyWidth
                        text: section.modelData.status
                    }

                    Button {
                        width: section.bodyWidth
                        primary: !section.modelData.isUsed
                        text: section.modelData.action
                        Accessible.name: `${text} ${section.game.name}`
                        onClicked: root.arcade.playChallenge(section.game)
                    }

                    Repeater {
                        model: section.modelData.scores

                        BestRow {
                            required property var modelData
                            required property int index

                            width: section.bodyWidth
                            text: modelData.player
                            date: qsTr("Rank %L1").arg(index + 1)
                            score: modelData.score
                            accent: section.game.accent
                            onClicked: root.arcade.showRound(modelData.uid)
                        }
                    }
                }
            }
        }

        Section {
            id: earlier
            width: parent.width
            visible: root.challenge.earlier.length > 0
            title: qsTr("Earlier days")
            spacing: Theme.dp(4)

            Repeater {
                model: root.challenge.earlier

                BestRow {
                    required property var modelData

                    width: earlier.bodyWidth
                    text: modelData.game
                    date: modelData.date
                    score: modelData.score
                    accent: Theme.Green
                    onClicked: root.arcade.showRound(modelData.uid)
                }
            }
        }
    }
}
