import QtQuick
import Dotcade.Controls

// The launcher card's picture: the green box with a time on it.
Item {
    id: root

    property bool animated: false

    GreenBox {
        id: box
        anchors.centerIn: parent
        width: Math.round(root.width * 0.46)

        Text {
            anchors.centerIn: parent
            text: Number(218).toLocaleString(Qt.locale(), "f", 0)
            color: Theme.ink
            font.pixelSize: Math.max(1, Math.round(box.width * 0.27))
            font.weight: Font.Bold
        }
    }

    // Running to its end out of sight would draw frames on the next screen.
    onVisibleChanged: if (!visible) greeting.complete()

    SequentialAnimation {
        id: greeting
        running: root.animated && !Theme.reducedMotion
        alwaysRunToEnd: true

        NumberAnimation { target: box; property: "scale"; to: 0.88; duration: Theme.quick; easing.type: Easing.OutQuad }
        NumberAnimation { target: box; property: "scale"; to: 1; duration: Theme.calm; easing.type: Easing.OutBack }
    }
}
