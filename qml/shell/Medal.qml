pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls

// One of the five medals on its ribbon, or the empty place for one. Its dots tell it apart without colour,
// where a digit would read as a place.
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
        path: "M5 0.5H10L12 4L14 0.5H19L15.3 6.7Q12 5.6 8.7 6.7Z"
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

        Repeater {
            model: root.medal

            Disc {
                required property int index
                readonly property real angle: 2 * Math.PI * index / root.medal
                readonly property real reach: root.medal > 1 ? face.width * (0.12 + 0.024 * root.medal) : 0

                x: Math.round((face.width - width) / 2 + reach * Math.sin(angle))
                y: Math.round((face.width - width) / 2 - reach * Math.cos(angle))
                width: 2 * Math.max(1, Math.round(face.width * 0.09))
                color: Theme.ink
            }
        }
    }
}
