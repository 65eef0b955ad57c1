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
        model: ListModel {
            ListElement { across: 0.22; down: 0.27; size: 0.27; colour: Theme.Red }
            ListElement { across: 0.53; down: 0.15; size: 0.08; colour: Theme.Blue }
            ListElement { across: 0.73; down: 0.46; size: 0.39; colour: Theme.Yellow }
            ListElement { across: 0.38; down: 0.68; size: 0.16; colour: Theme.Purple }
            ListElement { across: 0.16; down: 0.83; size: 0.07; colour: Theme.Green }
            ListElement { across: 0.63; down: 0.86; size: 0.11; colour: Theme.Red }
        }

        Dot {
            required property real across
            required property real down
            required property real size

            x: across * root.width - width / 2
            // Wraps round out of sight, a fifth of the height beyond each edge.
            y: ((down + root.fallen + 0.2) % 1.4 - 0.2) * root.height - height / 2
            width: Math.round(size * root.height)
        }
    }
}
