pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Kit
import Dotcade.Shell

// Shows the player's best medal in every mode, their stars, and the nearest medal to win.
Section {
    id: root

    required property MedalOverview overview
    required property Navigator navigator

    title: qsTr("Your medals")
    subtitle: overview.totals
    spacing: Theme.mediumGap

    Columns {
        mostColumns: Math.max(1, root.overview.games.count)
        leastColumnWidth: Theme.sp(240)
        rowSpacing: Theme.smallGap

        Repeater {
            model: root.overview.games

            Column {
                id: shelf

                required property Game game
                required property RowList rows

                Caption { text: shelf.game.name }

                Flow {
                    width: shelf.width

                    Repeater {
                        model: shelf.rows

                        ListButton {
                            id: place

                            required property string mode
                            required property string name
                            required property string best
                            required property int medal
                            required property string medalName

                            width: Math.max(Theme.sp(48), Math.floor(shelf.width / 5))
                            horizontalPadding: 0
                            verticalPadding: Theme.tinyGap
                            text: name + ": " + (mode ? medalName || qsTr("No medal") : best || qsTr("No stars yet"))
                            onClicked: mode ? root.navigator.show(Navigator.Table, mode, shelf.game) : root.navigator.show(Navigator.Levels, "", shelf.game)

                            contentItem: Column {
                                spacing: Theme.hairGap

                                Medal {
                                    anchors.horizontalCenter: parent.horizontalCenter
                                    width: Theme.dp(36)
                                    visible: place.mode !== ""
                                    medal: place.medal
                                }

                                Icon {
                                    anchors.horizontalCenter: parent.horizontalCenter
                                    width: Theme.dp(36)
                                    visible: place.mode === ""
                                    name: "star"
                                    filled: place.best !== ""
                                    color: place.best ? Theme.star : Theme.softText
                                    lineWidth: 1
                                }

                                ControlLabel {
                                    width: parent.width
                                    text: place.name
                                    font { pixelSize: Theme.leastFont; weight: Font.Normal }
                                    fontSizeMode: Text.HorizontalFit
                                    minimumPixelSize: Theme.crampedFont
                                }
                            }
                        }
                    }
                }
            }
        }
    }

    Label {
        width: parent.width
        text: root.overview.suggestion || qsTr("You have won every medal.")
    }

    Button {
        visible: root.overview.game !== null
        primary: true
        text: qsTr("Play %1").arg(root.overview.modeName)
        onClicked: root.navigator.show(Navigator.Play, root.overview.mode, root.overview.game)
    }
}
