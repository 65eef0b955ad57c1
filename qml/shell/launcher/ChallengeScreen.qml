pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dotcade.App
import Dotcade.Controls
import Dotcade.Kit
import Dotcade.Shell

Sheet {
    id: root

    required property ChallengePage page

    title: qsTr("Today's challenge")

    Section {
        Label {
            width: parent.width
            text: qsTr("Everyone gets the same rounds today. New ones come at midnight.")
        }

        GridLayout {
            width: parent.width
            columns: width < Theme.sp(260) ? 1 : 2

            StreakDots { Layout.fillWidth: true; challenge: root.page.challenge }

            Button {
                text: qsTr("Calendar")
                Accessible.description: qsTr("Shows earlier days, and plays their puzzles")
                onClicked: root.shell.navigator.show(Navigator.Calendar)
            }
        }
    }

    Section {
        visible: root.page.results.count > 0
        title: qsTr("Your day")
        spacing: Theme.mediumGap

        Columns {
            mostColumns: root.page.results.count
            leastColumnWidth: Theme.sp(180)

            Repeater {
                model: root.page.results

                Row {
                    id: result

                    required property string title
                    required property string detail
                    required property string score
                    required property int medal

                    spacing: Theme.smallGap

                    Accessible.role: Accessible.StaticText
                    Accessible.name: `${title} ${score} ${detail}`.trim()

                    Medal {
                        width: Theme.dp(40)
                        visible: medal > 0
                        medal: result.medal
                    }

                    TwoLines {
                        width: Math.min(implicitWidth, Theme.sp(180) - Theme.dp(48), root.columnWidth - Theme.dp(80))
                        title: result.score
                        titleFont { pixelSize: Theme.headingFont; weight: Font.Bold }
                        detail: result.title
                    }
                }
            }
        }

        ButtonGrid {
            width: Math.min(parent.width, Theme.sp(400))

            Button {
                primary: true
                text: qsTr("Share")
                onClicked: root.page.share()
            }

            Button {
                text: qsTr("Copy my day")
                onClicked: root.page.copyResults()
            }
        }
    }

    Columns {
        id: grid
        mostColumns: root.columnWidth >= Theme.sp(860) ? root.page.games.count : 2
        leastColumnWidth: Theme.sp(200)

        Repeater {
            model: root.page.games

            Section {
                id: section

                required property int index
                required property Game game
                required property RowList rows
                required property string status
                required property string action
                required property bool isOpen
                required title
                required subtitle

                GamePicture {
                    width: section.bodyWidth
                    height: Theme.dp(132)
                    visible: grid.columns > 1
                    game: section.game
                }

                Button {
                    width: section.bodyWidth
                    primary: section.isOpen
                    text: section.action
                    Accessible.name: `${text} ${section.title}`
                    onClicked: root.page.press(section.index)
                }

                Caption {
                    width: section.bodyWidth
                    text: section.status
                }

                Repeater {
                    model: section.rows

                    ScoreButton {
                        width: section.bodyWidth
                        accent: section.game.accent
                        onClicked: root.shell.navigator.show(Navigator.Result, key)
                    }
                }
            }
        }
    }
}
