import QtQuick
import Dotcade.Controls

// One of the five medals on its ribbon, or the empty place for one. Its number tells it apart without colour.
Item {
    id: root

    // From 1, and 0 for none.
    required property int medal
    // It swings in, for one that was just won.
    property bool celebrates: false

    implicitWidth: Theme.largeGap
    implicitHeight: width

    ParallelAnimation {
        running: root.celebrates && !Theme.reducedMotion

        NumberAnimation { target: root; property: "scale"; from: 0; to: 1; duration: 600; easing { type: Easing.OutBack; overshoot: 4 } }
        NumberAnimation { target: root; property: "rotation"; from: -60; to: 0; duration: 1100; easing.type: Easing.OutElastic }
    }

    Drawing {
        anchors.fill: parent
        visible: root.medal > 0
        viewBox: Qt.size(24, 24)
        path: "M5 0.5H10L12 4L14 0.5H19L14 9H10Z"
        color: Theme.dot(root.medal > 3 ? Theme.Purple : Theme.Red)
        lineWidth: 0.5
        filled: true
    }

    Disc {
        id: face
        anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.bottom }
        width: 2 * Math.round(root.width * 0.38)
        color: Theme.medal(root.medal)
        rimColor: root.medal > 0 ? Qt.darker(color, 1.3) : Theme.softText
        rimWidth: root.medal > 0 ? Math.max(1, Math.round(width / 12)) : 1

        Digits {
            anchors.centerIn: parent
            text: root.medal > 0 ? root.medal : ""
            size: Math.round(face.width * 0.6)
            color: Theme.ink
        }
    }
}
