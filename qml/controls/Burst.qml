pragma ComponentBehavior: Bound
import QtQuick

// Particles that fly from a cleared dot, then destroy themselves. Plain rectangles look alike on every renderer.
Item {
    id: root

    required property real radius
    required property int colour
    required property int particles
    readonly property color paint: Theme.dot(colour)
    readonly property real turn: Math.random()
    property real progress
    readonly property real reach: radius * 0.6 + (radius * 0.7 + 16) * progress
    readonly property real size: Math.max(6, radius * 0.45) * (1 - progress * progress)

    NumberAnimation on progress {
        to: 1
        duration: 250
        easing.type: Easing.OutQuad
        onFinished: root.destroy()
    }

    Repeater {
        model: root.particles

        Rectangle {
            required property int index
            readonly property real angle: 2 * Math.PI * (index + root.turn) / root.particles

            x: Math.cos(angle) * root.reach - width / 2
            y: Math.sin(angle) * root.reach - width / 2
            width: root.size
            height: root.size
            radius: root.size / 2
            color: root.paint
        }
    }
}
