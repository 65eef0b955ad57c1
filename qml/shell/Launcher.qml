pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls

ShellScreen {
    id: root

    required property Page page
    readonly property real columnWidth: Math.min(width - 2 * margin, wideColumn)

    LauncherBar {
        id: bar
        x: Math.round((root.width - width) / 2)
        y: root.narrow || root.low ? root.margin : Theme.dp(40)
        width: root.columnWidth
        arcade: root.arcade
        shell: root.shell
    }

    ScrollArea {
        x: bar.x - bleed
        y: bar.y + bar.height + Math.min(root.margin, Theme.dp(24)) - bleed
        width: root.columnWidth + 2 * bleed
        height: root.height - y - bleed
        spacing: cards.spacing

        Grid {
            id: cards

            readonly property real cardWidth: Math.floor((width + spacing) / columns - spacing)

            width: parent.width
            columns: Math.max(1, Math.min(gameCards.count, Math.floor(width / Theme.dp(280))))
            spacing: root.narrow ? Theme.dp(10) : Theme.gap

            Repeater {
                id: gameCards
                model: root.arcade.catalog

                GameCard {
                    required property int index

                    width: cards.cardWidth
                    compact: cards.columns < 3 || root.low
                    focus: index === 0
                    onChosen: mode => root.arcade.play(game, mode)
                    onContinued: root.arcade.playCard(game)
                }
            }
        }

        Button {
            width: parent.width
            visible: root.arcade.unfinished > 0
            text: qsTr("Unfinished rounds (%L1)").arg(root.arcade.unfinished)
            Accessible.name: qsTr("Unfinished rounds")
            onClicked: root.arcade.showUnfinished()
        }

        ChallengeCard {
            width: parent.width
            challenge: root.arcade.challenge
            games: gameCards.count
            onClicked: root.arcade.showChallenge()
        }
    }
}
