pragma ComponentBehavior: Bound
import QtQuick

// A pill with text, or a circle when it has an icon; the text then names it for screen readers.
Pressable {
    id: root

    // The one action that a screen leads to.
    property bool primary: false
    property string iconName
    readonly property bool filled: primary && enabled
    readonly property color contentColor: filled ? Theme.background : Theme.text

    implicitWidth: iconName ? implicitHeight : Math.max(Theme.dp(88), Math.ceil(implicitContentWidth) + 2 * horizontalPadding)
    implicitHeight: Theme.controlSize
    horizontalPadding: iconName ? 0 : Theme.dp(20)
    font.pixelSize: Theme.buttonFont

    contentItem: ControlLabel {
        text: root.iconName ? "" : root.text
        font.pixelSize: root.font.pixelSize
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.leastFont
        color: root.contentColor

        When {
            condition: root.iconName !== ""

            Icon {
                anchors.centerIn: parent
                name: root.iconName
                color: root.contentColor
            }
        }
    }

    background: Rectangle {
        readonly property color rest: root.filled ? Theme.text : Theme.card

        radius: height / 2
        color: Qt.tint(rest, Qt.alpha(root.contentColor, root.down ? 0.2 : root.hovered ? 0.08 : 0))
        border.color: Theme.line
        border.width: root.filled ? 0 : Theme.outline

        FocusRing { focused: root.activeFocus }
    }
}
