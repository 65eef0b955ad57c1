import QtQuick

// A mark that fades, then destroys itself. Centre its children on it.
Item {
    id: root

    property int duration: 250

    NumberAnimation on opacity {
        to: 0
        duration: root.duration
        easing.type: Easing.InQuad
        onFinished: root.destroy()
    }
}
