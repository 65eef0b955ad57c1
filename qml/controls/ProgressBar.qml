import QtQuick

// A bar that is filled from the left. Its owner gives it an accessible name. It is not Qt's own bar, because on
// Qt 6.4 every change of that one's `value` logs a warning while a screen reader runs.
Rectangle {
    id: root

    // From 0 to 1.
    required property real share
    required property color accent

    implicitHeight: Theme.smallGap
    radius: height / 2
    color: Theme.highContrast ? Theme.well : Theme.line

    Accessible.role: Accessible.ProgressBar

    Rectangle {
        width: Math.round(root.width * Math.max(0, Math.min(1, root.share)))
        height: root.height
        radius: root.radius
        color: root.accent
    }
}
