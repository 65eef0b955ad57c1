import QtQuick
import Dotcade.Controls

// Starts a try, and takes the keyboard whenever it can be used.
Button {
    id: root

    required property real unit

    function claimFocus(): void {
        if (enabled)
            forceActiveFocus();
    }

    width: Math.min(600 * unit - 2 * Theme.gap, Math.max(implicitWidth, Math.round(240 * unit), Theme.dp(180)))
    height: Math.max(Theme.controlSize, Math.round(52 * unit))
    primary: true

    onEnabledChanged: claimFocus()
    Component.onCompleted: claimFocus()

    // The Space that ended a try may still be down when the focus arrives.
    Keys.onReleased: event => event.accepted = event.key === Qt.Key_Space && !root.down
}
