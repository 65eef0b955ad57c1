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

            readonly property int rowCount: Math.ceil(root.page.games.count / columns)
            // The cards share the height that the challenge leaves.
            readonly property real cardHeight: Math.min(Theme.sp(460),
                Math.floor((area.height - 2 * area.bleed - root.margin - challenge.height) / rowCount - area.spacing))

            mostColumns: root.width > root.height ? root.page.games.count : 1
            leastColumnWidth: Theme.sp(190)
            columnSpacing: area.spacing

            Repeater {
                model: root.page.games

                GameCard {
                    required property int index

                    Layout.fillHeight: true
                    Layout.preferredHeight: Math.max(leastHeight, cards.cardHeight)
                    page: root.page
                    navigator: root.shell.navigator
                    upright: cards.columns > 1 && cards.cardHeight >= Theme.sp(280)
                    takesFocus: index === 0
                }
            }
        }

        ChallengeCard {
            id: challenge

            width: parent.width
            challenge: root.page.challenge
            onClicked: root.shell.navigator.show(Navigator.Challenge)
        }
    }
}
