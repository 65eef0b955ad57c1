import QtQuick

// A row of a list that can be pressed. Give it a RowLayout as its `contentItem`.
Pressable {
    id: root

    property color restColor: "transparent"

    implicitHeight: Math.max(Theme.controlSize, implicitContentHeight + topPadding + bottomPadding)
    horizontalPadding: Theme.mediumGap

    background: Rectangle {
        radius: Theme.smallRadius
        color: root.hovered || root.down ? Theme.well : root.restColor

        FocusRing {
            anchors.margins: 0 // A list may clip it.
            focused: root.activeFocus
            radius: Theme.smallRadius
        }
    }
}
