pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dotcade.App
import Dotcade.Controls
import Dotcade.Kit
import Dotcade.Shell

// A game, and a tile for each of its modes. A press anywhere else on it does what its main button says.
Pressable {
    id: root

    required property LauncherPage page
    // These four come from a GameRow.
    required property Game game
    required property RowList rows
    required property string modeName
    required property bool waiting
    // With the picture above the name, not beside it.
    required property bool roomy
    // Otherwise the cards stand one under the other, and save height.
    required property bool sharesItsRow
    readonly property string offer: (waiting ? qsTr("Continue %1") : qsTr("Play %1")).arg(modeName)

    implicitHeight: implicitContentHeight + 2 * padding
    padding: Theme.mediumGap
    text: game.name

    onClicked: page.playGame(game)
    Accessible.description: `${game.tagline} ${offer}`

    background: Card {
        color: root.down ? Theme.well : Theme.card
        border.color: root.hovered ? Theme.dot(root.game.accent) : Theme.line

        FocusRing {
            focused: root.activeFocus
            innerRadius: Theme.cardRadius
        }
    }

    contentItem: ColumnLayout {
        spacing: Theme.smallGap

        GridLayout {
            Layout.fillHeight: false
            columns: root.roomy ? 1 : 2
            columnSpacing: Theme.mediumGap
            rowSpacing: Theme.smallGap

            GamePicture {
                Layout.fillWidth: root.roomy
                Layout.preferredWidth: Theme.dp(68)
                Layout.preferredHeight: Theme.dp(root.roomy ? 168 : 52)
                game: root.game
                animated: root.hovered || (root.activeFocus && Theme.keyboardInUse)
            }

            TwoLines {
                Layout.leftMargin: root.roomy ? Theme.smallGap : 0
                title: root.game.name
                titleFont { pixelSize: root.roomy ? Theme.smallTitleFont : Theme.headingFont; weight: Font.Bold }
                detail: root.game.tagline
                detailFont.pixelSize: root.roomy ? Theme.smallFont : Theme.tinyFont
            }
        }

        Columns {
            Layout.fillHeight: false
            mostColumns: root.sharesItsRow || root.rows.count === 4 ? 2 : 3
            leastColumnWidth: Theme.sp(72)
            columnSpacing: Theme.tinyGap

            Repeater {
                model: root.rows

                ModeTile {
                    accent: root.game.accent
                    onClicked: root.page.playMode(root.game, mode)
                }
            }
        }

        Item {
            Layout.fillHeight: true
            visible: root.sharesItsRow
        }

        Button {
            Layout.fillWidth: true
            visible: root.sharesItsRow || root.waiting
            primary: true
            text: root.offer
            // For the keyboard, the card itself is Play.
            focusPolicy: root.waiting ? Qt.TabFocus : Qt.NoFocus
            Accessible.name: root.waiting ? qsTr("Continue") : qsTr("Play")
            Accessible.description: `${root.game.name}, ${root.modeName}`
            onClicked: root.clicked()
        }
    }
}
