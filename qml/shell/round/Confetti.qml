import QtQuick
import Dotcade.Controls

// Bursts of every colour go off all over this item. There are more of them the greater the triumph.
Item {
    id: root

    required property int triumph
    property int fired: 0

    Accessible.ignored: true

    Bursts { id: bursts }

    Timer {
        interval: 70
        repeat: true
        running: root.fired < [0, 6, 14, 24, 48][root.triumph] && !Theme.reducedMotion
        onTriggered: {
            // Irrational steps spread them evenly.
            const place = Qt.point((0.1 + 0.8 * (root.fired * 0.618 % 1)) * root.width, (0.1 + 0.8 * ((0.2 + root.fired * 0.414) % 1)) * root.height);
            bursts.add(place, Theme.dp(22 + 6 * root.triumph), Theme.dot(root.fired % 5), 12);
            root.fired += 1;
        }
    }
}
