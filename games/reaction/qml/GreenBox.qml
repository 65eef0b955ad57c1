import QtQuick
import Dotcade.Controls

// The stimulus. Unlit, it is an empty frame.
Rectangle {
    property bool lit: true

    height: width
    radius: Math.round(width / 6)
    color: lit ? Theme.dot(Theme.Green) : "transparent"
    border.color: Theme.line
    border.width: !lit || Theme.highContrast ? 2 : 0
}
