import QtQuick
import QtQuick.Templates as T

// A card in the middle of the window, which dims and blocks all else. It opens as soon as it exists.
T.Popup {
    parent: T.Overlay.overlay
    anchors.centerIn: parent
    width: Math.min(implicitWidth, (parent?.width ?? 0) - 2 * margins)
    implicitHeight: implicitContentHeight + 2 * padding
    margins: Theme.smallGap
    padding: Theme.gap
    modal: true
    focus: true

    Component.onCompleted: open()

    T.Overlay.modal: Rectangle { color: Qt.alpha(Theme.ink, 0.6) }
    background: Card { border.color: Theme.dark ? Theme.softText : Theme.line }
}
