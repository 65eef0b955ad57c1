pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls

// Every round of the current player, a page at a time.
Section {
    id: root

    required property TablePage page
    required property Arcade arcade

    spacing: 0

    Label {
        width: parent.width
        visible: root.page.history.count === 0
        text: qsTr("Not played yet")
        soft: true
    }

    // Above the rows, so that a short last page does not move it.
    Row {
        visible: root.page.historyPages > 1
        spacing: Theme.dp(8)
        bottomPadding: Theme.dp(4)

        Button {
            text: qsTr("Newer")
            iconName: "back"
            onClicked: root.page.turnTo(root.page.historyPage - 1)
        }

        Slider {
            width: root.bodyWidth - range.width - 2 * Theme.controlSize - 3 * parent.spacing
            to: root.page.historyPages - 1
            stepSize: 1
            value: root.page.historyPage
            accent: Theme.dot(root.page.game.accent)
            Accessible.name: qsTr("Page of the history")
            onMoved: root.page.turnTo(Math.round(value))
        }

        Button {
            text: qsTr("Older")
            iconName: "forward"
            onClicked: root.page.turnTo(root.page.historyPage + 1)
        }

        Caption {
            id: range
            anchors.verticalCenter: parent.verticalCenter
            width: Theme.dp(112)
            text: root.page.historyRange
            font.pixelSize: Theme.dp(13)
            horizontalAlignment: Text.AlignRight
        }
    }

    Repeater {
        model: root.page.history

        RoundRow {
            width: root.bodyWidth
            accent: root.page.game.accent
            ranking: false
            onClicked: root.arcade.showRound(uid)
        }
    }
}
