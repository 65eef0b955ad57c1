import QtQuick
import QtQuick.Templates as T

// A thin upright bar that can be dragged. It shows only while there is something to scroll.
T.ScrollBar {
    id: root

    property bool focused: false

    implicitWidth: Theme.mediumGap
    leftPadding: hovered || pressed ? Theme.tinyGap : Theme.smallGap
    minimumSize: Math.min(1, Theme.controlSize / Math.max(1, height))
    visible: size > 0 && size < 0.999
    hoverEnabled: !Theme.touchInUse

    Accessible.role: Accessible.ScrollBar
    Accessible.name: qsTr("Scroll bar")

    contentItem: Rectangle {
        radius: width / 2
        color: root.focused && Theme.keyboardInUse ? Theme.focusRing : Qt.alpha(Theme.softText, root.pressed ? 0.9 : 0.5)
    }
}
