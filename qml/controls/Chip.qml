import QtQuick
import QtQuick.Templates as T

// One option of a Choice. Bind `checked`, and act in `onClicked`. It looks smaller than it takes presses.
T.RadioButton {
    id: root

    implicitWidth: Math.max(implicitHeight, Math.ceil(implicitContentWidth) + leftPadding + rightPadding)
    implicitHeight: Theme.controlSize
    leftPadding: Theme.mediumGap
    rightPadding: leftPadding + rightInset
    rightInset: Theme.dp(6)
    topInset: Theme.dp(8) - Theme.sp(3)
    bottomInset: topInset
    focusPolicy: Qt.StrongFocus
    hoverEnabled: !Theme.touchInUse

    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()
    Accessible.role: Accessible.RadioButton
    Accessible.name: text
    Accessible.onPressAction: clicked()
    Accessible.onToggleAction: clicked()

    contentItem: ControlLabel {
        text: root.text
        soft: !root.checked
        font.pixelSize: Theme.smallFont
    }

    background: Rectangle {
        radius: height / 2
        color: root.checked || root.hovered || root.down ? Theme.well : Theme.card
        border.color: root.checked ? Theme.text : Theme.line
        border.width: root.checked ? Theme.outline + 1 : 1

        FocusRing { focused: root.activeFocus }
    }
}
