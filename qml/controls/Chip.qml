import QtQuick
import QtQuick.Templates as T

// One of a few choices. It looks smaller than it is: the whole 44 px take a press.
T.AbstractButton {
    id: root

    property bool selected: false

    implicitWidth: Math.max(implicitHeight, Math.ceil(implicitContentWidth) + leftPadding + rightPadding)
    implicitHeight: Theme.controlSize
    leftPadding: Theme.dp(12)
    rightPadding: leftPadding + rightInset
    rightInset: Theme.dp(6)
    topInset: Theme.dp(5)
    bottomInset: Theme.dp(5)
    focusPolicy: Qt.TabFocus
    hoverEnabled: true

    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()
    Accessible.role: Accessible.RadioButton
    Accessible.name: text
    Accessible.checked: selected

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
