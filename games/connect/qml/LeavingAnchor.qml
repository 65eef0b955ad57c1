import QtQuick

// This anchor falls from where it is put, and then destroys itself.
AnchorMark {
    id: root

    required property real floor

    NumberAnimation on y {
        to: root.floor
        duration: 520
        easing.type: Easing.InQuad
        onFinished: root.destroy()
    }
}
