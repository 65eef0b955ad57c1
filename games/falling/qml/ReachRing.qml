import QtQuick
import Dotcade.Controls

// How far a burst reaches.
Disc {
    color: Qt.alpha(Theme.dot(Theme.Yellow), 0.08)
    rimColor: Qt.alpha(Theme.star, 0.7)
    rimWidth: Math.max(1.5, width / 120)
}
