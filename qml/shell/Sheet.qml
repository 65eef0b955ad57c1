import QtQuick
import Dotcade.App
import Dotcade.Controls

// A title bar over a scrolling column.
Item {
    id: root

    required property Settings settings
    required property string title
    required property real margin
    property string subtitle
    property real maximumWidth: Theme.dp(720)
    default property alias content: area.content
    readonly property real columnWidth: Math.min(width - 2 * margin, maximumWidth)

    signal back()

    anchors.fill: parent

    Button {
        id: backButton
        x: root.margin
        y: root.margin + (root.margin > Theme.gap ? Theme.dp(8) : 0)
        text: qsTr("Back")
        iconName: "back"
        focus: true
        onClicked: root.back()
    }

    Heading {
        anchors.left: backButton.right
        anchors.right: sound.left
        anchors.margins: Theme.dp(12)
        anchors.verticalCenter: backButton.verticalCenter
        text: root.subtitle ? root.title + " · " + root.subtitle : root.title
        font.pixelSize: Theme.titleFont
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.bodyFont
        height: backButton.height
        verticalAlignment: Text.AlignVCenter
        wrapMode: Text.NoWrap
        elide: Text.ElideRight
    }

    SoundButton {
        id: sound
        x: root.width - root.margin - width
        y: backButton.y
        settings: root.settings
    }

    ScrollArea {
        id: area
        x: Math.round((root.width - width) / 2)
        y: backButton.y + backButton.height + Math.min(root.margin, Theme.dp(24)) - bleed
        width: root.columnWidth + 2 * bleed
        height: root.height - y - bleed
    }
}
