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

    When {
        condition: root.kind === WaveDotList.Plain

        Dot { width: root.width; colour: root.colour }
    }

    When {
        condition: root.kind === WaveDotList.Splitter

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

    When {
        condition: root.kind === WaveDotList.Spike

        Drawing {
            width: root.width
            height: root.width
            path: "M50 1L59 28L85 15L72 41L99 50L72 59L85 85L59 72L50 99L41 72L15 85L28 59L1 50L28 41L15 15L41 28Z"
            viewBox: Qt.size(100, 100)
            color: Theme.text
            lineWidth: 1
            filled: true

            Icon {
                anchors.centerIn: parent
                width: Math.round(root.width * 0.5)
                name: "close"
                color: Theme.card
            }
        }
    }

    When {
        condition: root.kind === WaveDotList.Burst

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
