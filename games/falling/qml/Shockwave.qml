import QtQuick
import Dotcade.Controls

// The ring that runs out from a burst, as fast as its dots pop.
Disc {
    id: root

    property real progress

    color: Qt.alpha(Theme.dot(Theme.Yellow), 0.25)
    rimColor: Theme.star
    rimWidth: width / 30
    scale: 0.2 + 0.8 * Math.min(1, 1.4 * progress)
    opacity: Math.min(1, 3 * (1 - progress))

    NumberAnimation on progress {
        to: 1
        duration: 350
        onFinished: root.destroy()
    }
}
