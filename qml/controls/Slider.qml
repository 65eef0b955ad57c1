import QtQuick
import QtQuick.Templates as T
import Dotcade.Controls

T.Slider {
    id: root

    property color accent: Theme.text

    implicitWidth: Theme.dp(200)
    implicitHeight: Theme.controlSize
    focusPolicy: Qt.TabFocus

    background: Rectangle {
        y: (root.height - height) / 2
        width: root.width
        height: Theme.dp(6)
        radius: height / 2
        color: Theme.highContrast ? Theme.well : Theme.line

        Rectangle {
            width: root.handle.x + root.handle.width / 2
            height: parent.height
            radius: parent.radius
            color: root.accent
        }
    }

    handle: Disc {
        x: root.visualPosition * (root.width - width)
        y: (root.height - height) / 2
        width: Theme.dp(26)
        color: Theme.text

        FocusRing { focused: root.activeFocus }
    }
}
