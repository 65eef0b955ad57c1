pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Falling

// A dot of Waves. Each kind has an outline of its own, so that none is told by colour alone.
Item {
    id: root

    // A WaveDotList.Look
    required property int kind
    property int colour: Theme.Blue
    // Shown on a burst.
    property int catches: 0

    height: width

    // A wave makes many dots in one frame, and this is cheaper than a When for each kind.
    Repeater {
        model: 1
        delegate: root.kind === WaveDotList.Plain ? plainShape : root.kind === WaveDotList.Splitter ? splitterShape
                : root.kind === WaveDotList.Spike ? spikeShape : burstShape
    }

    Component {
        id: plainShape

        Dot { width: root.width; colour: root.colour }
    }

    Component {
        id: splitterShape

        Drawing {
            width: root.width
            height: root.width
            path: "M47 3C21 3 2 24 2 50C2 76 21 97 43 97L51 66L35 42ZM58 3L46 41L62 65L54 97C79 97 98 76 98 50C98 24 80 4 58 3Z"
            viewBox: Qt.size(100, 100)
            color: Theme.dot(root.colour)
            lineWidth: 1
            filled: true
        }
    }

    Component {
        id: spikeShape

        Drawing {
            id: spike
            width: root.width
            height: root.width
            path: "M50 2L59 28L84 16L72 41L98 50L72 59L84 84L59 72L50 98L41 72L16 84L28 59L2 50L28 41L16 16L41 28Z"
            viewBox: Qt.size(100, 100)
            color: Theme.ink
            lineWidth: 1
            filled: true

            // Black alone would vanish on a dark field, and white would look like a prize.
            Drawing {
                anchors.fill: parent
                path: spike.path + "M40 40L60 60M60 40L40 60"
                viewBox: spike.viewBox
                color: Theme.dark ? Theme.warning : Theme.dot(Theme.Red)
                lineWidth: Math.max(1.5, root.width / 24)
            }
        }
    }

    Component {
        id: burstShape

        Disc {
            width: root.width
            color: Theme.card
            rimColor: Theme.star
            rimWidth: Math.max(2, root.width / 14)

            Disc {
                anchors.centerIn: parent
                width: root.width * 0.72
                color: Theme.dot(Theme.Yellow)
            }

            Label {
                anchors.centerIn: parent
                visible: root.catches > 0
                text: root.catches
                color: Theme.ink
                font.pixelSize: Math.max(1, Math.round(root.width * 0.44))
                font.weight: Font.Bold
                Accessible.ignored: true
            }
        }
    }
}
