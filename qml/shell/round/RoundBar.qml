import QtQuick
import QtQuick.Layouts
import Dotcade.App
import Dotcade.Controls
import Dotcade.Kit
import Dotcade.Shell

// The bar holds the game's name and the buttons that are always within reach.
Column {
    id: root

    required property RoundPage page
    required property Shell shell
    // The name stands under the buttons, not between them.
    required property bool stacked
    required property bool tight
    required property bool offersPause
    required property bool noticeWaits
    readonly property PlayPage playPage: page as PlayPage
    readonly property string player: playPage?.playerName ?? ""
    readonly property string subtitle: page.subtitle + (player ? " · " + player : "")

    spacing: tight ? Theme.smallGap : Theme.largeGap

    RowLayout {
        width: root.width
        spacing: root.stacked ? Theme.smallGap : Theme.tinyGap

        Button {
            text: qsTr("Back")
            iconName: "back"
            onClicked: root.shell.navigator.back()
        }

        PauseButton {
            visible: root.offersPause && root.page instanceof PlayPage && (root.page.round.phase !== Round.Over || root.page.resultsInPlace)
            page: root.page
            noticeWaits: root.noticeWaits
        }

        Item {
            id: between
            Layout.fillWidth: true
            Layout.preferredHeight: root.stacked ? 0 : titles.height
            Layout.leftMargin: Theme.tinyGap
        }

        Button {
            text: qsTr("How to play")
            iconName: "help"
            onClicked: root.shell.navigator.show(Navigator.Help)
        }

        SoundButton { shell: root.shell }
    }

    Item {
        id: below
        width: root.width
        height: titles.height
        visible: root.stacked

        Column {
            id: titles
            parent: root.stacked ? below : between
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width

            Heading {
                width: parent.width
                text: root.page.game.name
                font.pixelSize: root.stacked && !root.tight ? Theme.titleFont : Theme.headingFont
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.leastFont
                wrapMode: Text.NoWrap
                elide: Text.ElideRight
            }

            Caption {
                width: parent.width
                text: root.subtitle
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.crampedFont
                wrapMode: Text.NoWrap
                elide: Text.ElideRight
            }
        }
    }
}
