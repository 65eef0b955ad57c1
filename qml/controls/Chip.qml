import QtQuick

// One of a few choices. It looks smaller than it is: the whole 44 px take a press.
Pressable {
    id: root

    property bool selected: false

    checkable: true
    checked: selected
    implicitWidth: Math.max(implicitHeight, Math.ceil(implicitContentWidth) + leftPadding + rightPadding)
    implicitHeight: Theme.controlSize
    leftPadding: Theme.dp(12)
    rightPadding: leftPadding + rightInset
    rightInset: Theme.dp(6)
    topInset: Theme.dp(5)
    bottomInset: Theme.dp(5)

    // The owner decides what is selected, not the click.
    onToggled: checked = Qt.binding(() => selected)

    contentItem: Label {
        text: root.text
        soft: !root.selected
        font.pixelSize: Theme.smallFont
        font.weight: Font.DemiBold
        wrapMode: Text.NoWrap
        elide: Text.ElideRight
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        Accessible.ignored: true
    }

    background: Rectangle {
        radius: height / 2
        color: root.selected || root.hovered || root.down ? Theme.well : Theme.card
        border.color: root.selected ? Theme.text : Theme.line
        border.width: root.selected ? Theme.outline + 1 : 1

        FocusRing { focused: root.activeFocus }
    }
}
