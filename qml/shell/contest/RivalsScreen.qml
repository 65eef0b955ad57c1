pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

Sheet {
    id: root

    required property RivalsPage page

    component Option: Chip {
        required property int index
        required property string name
        required property bool chosen

        text: name
        checked: chosen
    }

    title: qsTr("Race")

    Section {
        spacing: 0

        Choice {
            width: parent.width

            Repeater {
                model: root.page.games

                Option { onClicked: root.page.chooseGame(index) }
            }
        }

        Choice {
            width: parent.width

            Repeater {
                model: root.page.modes

                Option { onClicked: root.page.chooseMode(index) }
            }
        }
    }

    Columns {
        leastColumnWidth: Theme.sp(300)

        Section {
            id: bots
            visible: root.page.bots.count > 0
            title: qsTr("Against a bot")
            subtitle: root.page.botTerms
            spacing: Theme.tinyGap

            Repeater {
                model: root.page.bots

                ScoreButton {
                    required property int index
                    required medal

                    width: bots.bodyWidth
                    accent: root.page.game.accent
                    onClicked: root.page.raceBot(index)
                }
            }
        }

        Column {
            spacing: Theme.gap

            Section {
                id: rounds
                title: qsTr("Against a best round")
                subtitle: root.page.roundTerms
                spacing: Theme.tinyGap

                Repeater {
                    model: root.page.rounds

                    ScoreButton {
                        required property int index
                        required medal

                        width: rounds.bodyWidth
                        accent: root.page.game.accent
                        onClicked: root.page.raceRound(index)
                    }
                }

                Caption {
                    width: rounds.bodyWidth
                    visible: root.page.rounds.count === 0
                    text: qsTr("Nobody here has a ranked round in this mode yet.")
                }

                Button {
                    width: rounds.bodyWidth
                    text: qsTr("Open a friend's code")
                    onClicked: root.shell.navigator.show(Navigator.Code)
                }
            }

            Section {
                id: turns
                title: qsTr("Pass it around")
                subtitle: qsTr("Everyone plays the same round")

                Repeater {
                    model: root.page.players.count > 1 ? root.page.players : 0

                    Switch {
                        required property int index
                        required property string name
                        required property bool chosen

                        width: turns.bodyWidth
                        text: name
                        checked: chosen
                        onToggled: root.page.togglePlayer(index)
                    }
                }

                Caption {
                    width: turns.bodyWidth
                    visible: text !== ""
                    text: root.page.obstacle
                }

                ButtonGrid {
                    Button {
                        enabled: root.page.obstacle === ""
                        text: qsTr("Start the match")
                        onClicked: root.page.passAround()
                    }

                    Button {
                        text: qsTr("Players")
                        onClicked: root.shell.navigator.show(Navigator.Players)
                    }
                }
            }
        }
    }
}
