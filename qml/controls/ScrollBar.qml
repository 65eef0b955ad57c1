import QtQuick
import QtQuick.Templates as T

// An upright bar that can be dragged, and is wider than it looks. It shows only while there is something to scroll.
T.ScrollBar {
    id: root

    property bool focused: false
    readonly property bool needed: size > 0 && size < 0.999

    // A finger that lands near it means to drag the content.
    implicitWidth: Theme.touchInUse ? Theme.mediumGap : Theme.largeGap
    leftPadding: width - rightPadding - Theme.dp(hovered || pressed ? 10 : 6)
    minimumSize: Math.min(1, Theme.controlSize / Math.max(1, height))
    visible: needed
    hoverEnabled: !Theme.touchInUse

    Accessible.role: Accessible.ScrollBar
    Accessible.name: qsTr("Scroll bar")

    contentItem: Rectangle {
        radius: width / 2
        color: root.focused && Theme.keyboardInUse ? Theme.focusRing : Qt.alpha(Theme.softText, root.pressed ? 0.9 : 0.5)
    }
}
