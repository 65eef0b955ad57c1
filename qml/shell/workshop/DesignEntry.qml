import QtQuick
import QtQuick.Layouts
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

// Shows one of the player's own or received levels. A press plays it.
Card {
    id: root

    required property DesignsPage page
    required property int row
    required property string title
    required property string detail
    required property string board
    required property int stars
    readonly property bool isWhole: board !== ""

    height: parts.implicitHeight + 2 * parts.y
    radius: Theme.smallRadius + Theme.tinyGap

    GridLayout {
        id: parts

        x: Theme.smallGap
        y: Theme.smallGap
        width: root.width - 2 * x
        columns: width < Theme.dp(200) + Theme.sp(280) ? 1 : 2
        rowSpacing: Theme.tinyGap

        ListButton {
            Layout.fillWidth: true
            padding: Theme.tinyGap
            horizontalPadding: Theme.tinyGap
            enabled: root.isWhole
            opacity: 1
            text: qsTr("Play %1").arg(root.title)
            Accessible.description: root.detail + ". " + (root.stars > 0 ? qsTr("%n star(s)", "", root.stars) : qsTr("Not solved yet"))
            onClicked: root.page.play(root.row)

            contentItem: RowLayout {
                spacing: Theme.mediumGap

                LevelThumbnail {
                    Layout.preferredWidth: Theme.dp(64)
                    Layout.preferredHeight: Theme.dp(64)
                    game: root.page.game
                    board: root.board
                }

                TwoLines { title: root.title; detail: root.detail }

                Icon { visible: root.isWhole; name: "play"; filled: true }
            }
        }

        RowLayout {
            Layout.fillWidth: parts.columns === 1
            spacing: Theme.tinyGap

            Stars {
                Layout.margins: Theme.tinyGap
                size: Theme.dp(21)
                earned: root.stars
            }

            Item { Layout.fillWidth: true }

            Button {
                enabled: root.isWhole
                text: qsTr("Edit %1").arg(root.title)
                iconName: "edit"
                onClicked: root.page.edit(root.row)
            }

            Button {
                enabled: root.isWhole
                text: qsTr("Share %1").arg(root.title)
                iconName: "share"
                onClicked: root.page.share(root.row)
            }

            Button {
                text: qsTr("Delete %1").arg(root.title)
                iconName: "delete"
                onClicked: root.page.remove(root.row)
            }
        }
    }
}
