pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Falling

// A burst at its best moment, with its ring full of dots.
ReachRing {
    id: root

    DotShape {
        anchors.centerIn: parent
        width: Math.round(root.width * 0.36)
        kind: WaveDotList.Burst
        catches: dots.count
    }

    Repeater {
        id: dots
        model: 6

        Dot {
            required property int index

            x: root.width * (0.5 + 0.34 * Math.cos(index * Math.PI / 3)) - width / 2
            y: root.width * (0.5 + 0.34 * Math.sin(index * Math.PI / 3)) - width / 2
            width: Math.round(root.width * 0.15)
            colour: Theme.Blue
        }
    }
}
