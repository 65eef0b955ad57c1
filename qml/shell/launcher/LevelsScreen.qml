pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Kit
import Dotcade.Shell

Sheet {
    id: root

    required property LevelsPage page

    title: page.title

    Columns {
        leastColumnWidth: Theme.sp(300)

        Section {
            title: root.page.stars

            Caption {
                width: parent.width
                text: root.page.rule
            }

            Button {
                width: parent.width
                visible: text !== ""
                primary: true
                text: root.page.offer
                onClicked: root.page.playSuggested()
            }
        }

        Section {
            visible: root.page.difficulties.length > 0
            title: root.page.makeNew

            Caption {
                width: parent.width
                text: qsTr("Made just for you, with a proved par. Solve it, and share it with a friend.")
            }

            Columns {
                mostColumns: root.page.difficulties.length
                leastColumnWidth: Theme.sp(72)
                columnSpacing: Theme.smallGap

                Repeater {
                    model: root.page.difficulties

                    Button {
                        required property int index
                        required property string modelData

                        horizontalPadding: Theme.tinyGap
                        text: modelData
                        Accessible.description: root.page.makeNew
                        onClicked: root.page.playNew(index)
                    }
                }
            }

            Button {
                width: parent.width
                visible: text !== ""
                text: root.page.unlistedOffer
                onClicked: root.page.playUnlisted()
            }
        }
    }

    Columns {
        leastColumnWidth: Theme.sp(300)

        Repeater {
            model: root.page.groups

            Section {
                id: group

                required property string name
                required property string stars
                required property string lock
                required property RowList levels

                title: name
                subtitle: lock ? "" : stars

                Caption {
                    width: group.bodyWidth
                    visible: text !== ""
                    text: group.lock
                }

                Grid {
                    spacing: Theme.tinyGap
                    columns: 5

                    Repeater {
                        model: group.levels

                        LevelTile {
                            width: Math.floor((group.bodyWidth - 4 * Theme.tinyGap) / 5)
                            accent: root.page.game.accent
                            onClicked: root.page.play(level)
                        }
                    }
                }
            }
        }
    }
}
