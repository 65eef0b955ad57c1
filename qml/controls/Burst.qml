import QtQuick
import Dotcade.Controls

// Particles that fly from a cleared dot, then destroy themselves.
DotRing {
    id: root

    required property point centre
    required property real radius
    required property int colour
    readonly property real nearest: radius * 0.6
    readonly property real farthest: radius * 1.3 + 16
    readonly property real firstSize: Math.max(6, radius * 0.45)
    property real progress

    x: Math.round(centre.x - width / 2)
    y: Math.round(centre.y - width / 2)
    width: 2 * Math.ceil(farthest + 1)
    height: width
    reach: nearest + (farthest - nearest) * progress
    dotSize: firstSize * (1 - progress * progress)
    turn: Math.random()
    color: Theme.dot(colour)

    NumberAnimation on progress {
        to: 1
        duration: 250
        easing.type: Easing.OutQuad
        onFinished: root.destroy()
    }
}
