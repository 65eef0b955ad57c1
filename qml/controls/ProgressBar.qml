import QtQuick

// A bar that is filled from the left. Its owner gives it an accessible name.
Rectangle {
    id: root

    // From 0 to 1.
    required property real value
    required property color accent

    implicitHeight: Theme.dp(8)
    radius: height / 2
    color: Theme.highContrast ? Theme.well : Theme.line

    Accessible.role: Accessible.ProgressBar

    Rectangle {
        width: Math.round(root.width * root.value)
        height: root.height
        radius: root.radius
        color: root.accent
    }
}
