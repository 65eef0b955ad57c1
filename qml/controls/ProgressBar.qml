import QtQuick
import QtQuick.Templates as T

// A bar that is filled from the left, for a `value` from 0 to 1. Its owner gives it an accessible name.
T.ProgressBar {
    id: root

    required property color accent

    implicitHeight: Theme.smallGap

    Accessible.role: Accessible.ProgressBar

    background: Rectangle {
        radius: height / 2
        color: Theme.highContrast ? Theme.well : Theme.line

        Rectangle {
            width: Math.round(root.width * root.position)
            height: root.height
            radius: height / 2
            color: root.accent
        }
    }
}
