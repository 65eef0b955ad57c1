import QtQuick
import Dotcade.Controls

// A hand shows a newcomer where to press. Its fingertip is at the item's position.
Item {
    id: root

    required property real size
    readonly property string outline: "M8 13V3.5Q8 2 9.5 2Q11 2 11 3.5V9.5Q14 8.5 14.5 10.5Q17 10 17.5 11.5Q20.5 11.5 20.5 14"
        + "V17Q20.5 22 15 22H13Q10 22 8.5 19.5L4.5 14Q4 12 6.5 12.5L8 14.5Z"
    // It presses a few times, and then rests.
    property bool taps: false

    objectName: "finger"

    Drawing {
        id: hand

        x: -0.4 * root.size
        y: -0.08 * root.size
        width: root.size
        height: root.size
        path: root.outline
        viewBox: Qt.size(24, 24)
        color: Theme.card
        filled: true

        Drawing {
            anchors.fill: parent
            path: root.outline
            viewBox: hand.viewBox
            color: Theme.text
            lineWidth: root.size / 20
        }
    }

    SequentialAnimation {
        running: root.taps && root.visible && !Theme.reducedMotion
        loops: 3

        PauseAnimation { duration: 450 }
        NumberAnimation { target: root; property: "scale"; to: 0.8; duration: 120 }
        NumberAnimation { target: root; property: "scale"; to: 1; duration: 220 }
    }
}
