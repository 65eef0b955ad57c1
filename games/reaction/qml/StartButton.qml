import QtQuick
import Dotcade.Controls

// Starts a try, and takes the keyboard whenever it can be used.
Button {
    id: root

    function claimFocus(): void {
        if (enabled)
            forceActiveFocus();
    }

    primary: true

    onEnabledChanged: claimFocus()
    Component.onCompleted: claimFocus()

    // The Space that ended a try may still be down when the focus arrives.
    Keys.onReleased: event => event.accepted = event.key === Qt.Key_Space && !root.down
}
