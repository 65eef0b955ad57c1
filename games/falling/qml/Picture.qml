pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls

// The launcher card's picture: dots of every size, which fall while it is animated.
Item {
    id: root

    property bool animated: false
    // In heights of the picture.
    property real fallen: 0

    FrameAnimation {
        running: root.animated && !Theme.reducedMotion
        onTriggered: root.fallen += 0.2 * Math.min(frameTime, 0.1)
    }

    Repeater {
        model: ListModel {
            ListElement { across: 0.22; down: 0.27; size: 0.27; colour: Theme.Red }
            ListElement { across: 0.53; down: 0.15; size: 0.08; colour: Theme.Blue }
            ListElement { across: 0.73; down: 0.41; size: 0.39; colour: Theme.Yellow }
            ListElement { across: 0.38; down: 0.53; size: 0.16; colour: Theme.Purple }
            ListElement { across: 0.16; down: 0.83; size: 0.07; colour: Theme.Green }
            ListElement { across: 0.63; down: 0.86; size: 0.11; colour: Theme.Red }
        }

        Dot {
            required property real across
            required property real down
            required property real size
            readonly property real depth: (down + root.fallen) % 1

            x: across * root.width - width / 2
            y: depth * root.height - height / 2
            width: Math.round(size * root.height)
            // A tall card does not show the picture's edges, so a dot fades before it reaches one.
            opacity: (Math.min(depth, 1 - depth) - size / 2) / 0.08
        }
    }
}
