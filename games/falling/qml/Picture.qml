pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls

// The launcher card's picture: dots of every size, which fall while it is animated.
Item {
    id: root

    property bool animated: false
    // In heights of the picture.
    property real fallen: 0

    clip: true

    FrameAnimation {
        running: root.animated && !Theme.reducedMotion
        onTriggered: root.fallen += 0.2 * Math.min(frameTime, 0.1)
    }

    Repeater {
        model: [
            { x: 0.22, y: 0.27, size: 0.27, colour: Theme.Red },
            { x: 0.53, y: 0.15, size: 0.08, colour: Theme.Blue },
            { x: 0.73, y: 0.46, size: 0.39, colour: Theme.Yellow },
            { x: 0.38, y: 0.68, size: 0.16, colour: Theme.Purple },
            { x: 0.16, y: 0.83, size: 0.07, colour: Theme.Green },
            { x: 0.63, y: 0.86, size: 0.11, colour: Theme.Red }
        ]

        Dot {
            required property var modelData

            x: modelData.x * root.width - width / 2
            // Wraps round out of sight, a fifth of the height beyond each edge.
            y: ((modelData.y + root.fallen + 0.2) % 1.4 - 0.2) * root.height - height / 2
            width: Math.round(modelData.size * root.height)
            colour: modelData.colour
        }
    }
}
