import QtQuick
import Dotcade.Controls

// Thin rays that fly from a popped dot. Nothing in them is round, so nothing looks like a dot to press.
Drawing {
    id: root

    property real progress

    height: width
    path: "M50 20V3M50 80V97M20 50H3M80 50H97M29 29L20 20M71 29L80 20M29 71L20 80M71 71L80 80"
    viewBox: Qt.size(100, 100)
    lineWidth: Math.max(2, width / 36)
    scale: 0.5 + 0.5 * progress
    opacity: Math.min(1, 2.5 * (1 - progress))

    NumberAnimation on progress {
        to: 1
        duration: 240
        easing.type: Easing.OutQuad
        onFinished: root.destroy()
    }
}
