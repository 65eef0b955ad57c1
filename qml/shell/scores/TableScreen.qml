pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Kit
import Dotcade.Shell

// The lists beside the charts, or one of them at a time where there is no room.
TitledScreen {
    id: root

    required property TablePage page
    readonly property bool sideBySide: columnWidth >= Theme.sp(720)
    property string chosenTab: page.ranked ? "top" : "history"
    readonly property string tab: sideBySide && chosenTab === "progress" ? "top" : chosenTab
    readonly property RowList rounds: tab === "history" ? page.history : page.top

    title: page.game.name
    subtitle: page.modeName

    Section {
        visible: root.page.empty
        title: qsTr("No scores yet")

        Button {
            primary: true
            text: qsTr("Play")
            onClicked: root.shell.navigator.show(Navigator.Play, root.page.mode, root.page.game)
        }
    }

    Item {
        id: lists
        width: root.sideBySide ? Math.floor((parent.width - Theme.gap) / 2) : parent.width
        height: parent.height
        visible: !root.page.empty

        Choice {
            id: tabs
            width: parent.width

            Chip { visible: root.page.ranked; text: qsTr("Top ten"); checked: root.tab === "top"; onClicked: root.chosenTab = "top" }
            Chip { text: qsTr("History"); checked: root.tab === "history"; onClicked: root.chosenTab = "history" }
            Chip {
                visible: !root.sideBySide && root.page.ranked
                text: qsTr("Progress")
                checked: root.tab === "progress"
                onClicked: root.chosenTab = "progress"
            }
        }

        Card {
            anchors { top: tabs.bottom; topMargin: Theme.tinyGap }
            width: parent.width
            height: Math.min(lists.height - y, Math.max(1, root.rounds.count) * (list.currentItem?.height ?? Theme.controlSize) + 2 * list.anchors.margins)
            visible: root.tab !== "progress"

            Label {
                anchors.fill: parent
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
                visible: root.page.loaded && list.count === 0
                text: list.ranking ? qsTr("No ranked rounds yet") : qsTr("Not played yet")
                soft: true
            }

            ScrollList {
                id: list

                readonly property bool ranking: root.tab !== "history"

                anchors { fill: parent; margins: Theme.mediumGap }
                model: root.rounds
                Accessible.name: qsTr("Rounds")

                delegate: RoundButton {
                    width: list.width
                    focusPolicy: Qt.NoFocus
                    accent: root.page.game.accent
                    ranking: list.ranking
                    marked: ranking && player === root.shell.player.name
                    onClicked: {
                        list.select(index);
                        root.shell.navigator.show(Navigator.Result, uid);
                    }
                }
            }
        }
    }

    PlayerProgress {
        anchors { fill: parent; margins: -bleed }
        anchors.leftMargin: (root.sideBySide ? lists.width + Theme.gap : 0) - bleed
        anchors.topMargin: root.sideBySide ? -bleed : tabs.height
        visible: lists.visible && root.page.loaded && (root.sideBySide || root.tab === "progress")
        page: root.page
        shell: root.shell
    }
}
