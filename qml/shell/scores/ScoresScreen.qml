pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Kit
import Dotcade.Shell

Sheet {
    id: root

    required property ScoresPage page

    title: qsTr("Scores")

    MedalShelf {
        overview: root.page.medals
        navigator: root.shell.navigator
    }

    Section {
        visible: root.page.empty
        title: qsTr("No scores yet")

        Label {
            width: parent.width
            text: qsTr("Play any game to the end, and your best in each mode appears here. Pick a mode below to begin.")
            soft: true
        }
    }

    Columns {
        mostColumns: root.page.games.count
        leastColumnWidth: Theme.sp(240)

        Repeater {
            model: root.page.games

            Section {
                id: section

                required property Game game
                required property RowList rows

                title: game.name
                spacing: Theme.tinyGap

                Repeater {
                    model: section.rows

                    ScoreButton {
                        width: section.bodyWidth
                        accent: section.game.accent
                        onClicked: root.shell.navigator.show(Navigator.Table, key, section.game)
                    }
                }
            }
        }
    }

    DataLink { navigator: root.shell.navigator }
}
