pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls

// The lists beside the charts, or one of them at a time where there is no room.
ShellScreen {
    id: root

    required property TablePage page
    readonly property bool sideBySide: columns.columns > 1
    readonly property var lists: [{ id: "top", name: qsTr("Top ten") }, { id: "history", name: qsTr("History") }]
    readonly property string tab: sideBySide && page.tab === "progress" ? "top" : page.tab

    Sheet {
        settings: root.arcade.settings
        title: root.page.game.name
        subtitle: root.page.modeName
        margin: root.margin
        maximumWidth: root.wideColumn
        onBack: root.arcade.back()

        Section {
            width: parent.width
            visible: root.page.empty
            title: qsTr("No scores yet")

            Button {
                primary: true
                text: qsTr("Play")
                onClicked: root.arcade.play(root.page.game, root.page.mode)
            }
        }

        Columns {
            id: columns
            width: parent.width
            visible: !root.page.empty
            rowSpacing: Theme.dp(4)

            Column {
                width: columns.columnWidth
                spacing: Theme.dp(4)

                Choice {
                    width: parent.width
                    options: root.sideBySide ? root.lists : [...root.lists, { id: "progress", name: qsTr("Progress") }]
                    current: root.tab
                    onChosen: option => root.page.tab = option
                }

                Section {
                    id: topTen
                    width: parent.width
                    visible: root.tab === "top"
                    spacing: 0

                    Label {
                        width: parent.width
                        visible: root.page.loaded && root.page.top.count === 0
                        text: qsTr("No ranked rounds yet")
                        soft: true
                    }

                    Repeater {
                        model: root.page.top

                        RoundRow {
                            width: topTen.bodyWidth
                            accent: root.page.game.accent
                            marked: player === root.arcade.player.name
                            onClicked: root.arcade.showRound(uid)
                        }
                    }
                }

                When {
                    condition: root.tab === "history"

                    HistoryList {
                        width: columns.columnWidth
                        page: root.page
                        arcade: root.arcade
                    }
                }
            }

            PlayerProgress {
                width: columns.columnWidth
                visible: root.page.loaded && (root.sideBySide || root.tab === "progress")
                page: root.page
                arcade: root.arcade
            }
        }
    }
}
