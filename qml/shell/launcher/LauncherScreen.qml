pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

ShellScreen {
    id: root

    required property LauncherPage page

    Keys.onPressed: event => event.accepted = area.scrollByKey(event.key)
    Accessible.name: qsTr("Games")

    Shortcut {
        sequences: ["Ctrl+V", "Shift+Ins"]
        enabled: root.visible
        onActivated: root.page.openClipboard()
    }

    LauncherBar {
        id: bar
        anchors { top: parent.top; horizontalCenter: parent.horizontalCenter; topMargin: root.topMargin }
        width: root.columnWidth
        shell: root.shell
    }

    ScrollArea {
        id: area
        anchors { top: bar.bottom; bottom: parent.bottom; horizontalCenter: bar.horizontalCenter }
        anchors.topMargin: root.barGap - bleed
        // Anchors would give it a width only after the cards were laid out once.
        width: root.columnWidth + 2 * bleed
        spacing: root.tight ? Theme.smallGap : Theme.gap
        arrowsMoveFocus: true

        Columns {
            id: cards
            mostColumns: root.page.games.count
            leastColumnWidth: Theme.sp(224)
            columnSpacing: area.spacing

            Repeater {
                model: root.page.games

                GameCard {
                    required property int index

                    Layout.fillHeight: true
                    page: root.page
                    roomy: !root.tight && root.columnWidth >= Theme.sp(840)
                    sharesItsRow: cards.columns > 1
                    focus: index === 0
                }
            }
        }

        GridLayout {
            width: parent.width
            columns: root.narrow ? 1 : 2
            columnSpacing: area.spacing
            rowSpacing: area.spacing

            ChallengeCard {
                Layout.fillWidth: true
                challenge: root.page.challenge
                onClicked: root.shell.navigator.show(Navigator.Challenge)
            }

            GridLayout {
                id: buttons
                Layout.fillWidth: root.narrow
                columns: root.columnWidth < Theme.sp(300) ? 1 : root.columnWidth < Theme.sp(840) ? 2 : 3
                columnSpacing: Theme.smallGap

                Button {
                    Layout.fillWidth: true
                    // Three buttons in two columns would leave a hole.
                    Layout.columnSpan: buttons.columns === 2 && bar.offersHelp ? 2 : 1
                    visible: root.page.unfinished > 0
                    text: qsTr("Unfinished (%L1)").arg(root.page.unfinished)
                    Accessible.name: qsTr("Unfinished rounds")
                    onClicked: root.shell.navigator.show(Navigator.Unfinished)
                }

                Button {
                    Layout.fillWidth: true
                    text: qsTr("Race")
                    onClicked: root.shell.navigator.show(Navigator.Rivals)
                }

                Button {
                    Layout.fillWidth: true
                    text: qsTr("Open a code")
                    onClicked: root.shell.navigator.show(Navigator.Code)
                }

                When {
                    condition: !bar.offersHelp

                    Button {
                        Layout.fillWidth: true
                        text: qsTr("How to play")
                        onClicked: root.shell.navigator.show(Navigator.Help)
                    }
                }
            }
        }
    }
}
