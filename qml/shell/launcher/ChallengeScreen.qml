pragma ComponentBehavior: Bound
import QtQuick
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
            text: qsTr("Everyone gets the same rounds today. New ones come at midnight UTC.")
        }

        StreakDots { challenge: root.page.challenge }
    }

    Columns {
        id: grid
        mostColumns: root.page.games.count
        leastColumnWidth: Theme.sp(240)

        Repeater {
            model: root.page.games

            Section {
                id: section

                required property Game game
                required property RowList rows
                required property string modeName
                required property string status
                required property string action
                required property bool waiting

                title: game.name
                subtitle: modeName

                GamePicture {
                    width: section.bodyWidth
                    height: Theme.dp(132)
                    visible: grid.columns > 1
                    game: section.game
                }

                Button {
                    width: section.bodyWidth
                    primary: section.waiting
                    text: section.action
                    Accessible.name: `${text} ${section.game.name}`
                    onClicked: root.page.play(section.game)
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
                        onClicked: root.shell.navigator.showResult(key)
                    }
                }
            }
        }
    }

    Section {
        id: earlier
        visible: root.page.earlier.count > 0
        title: qsTr("Earlier days")
        spacing: Theme.tinyGap

        Repeater {
            model: root.page.earlier

            ScoreButton {
                width: earlier.bodyWidth
                accent: Theme.Green
                onClicked: root.shell.navigator.showResult(key)
            }
        }
    }
}
