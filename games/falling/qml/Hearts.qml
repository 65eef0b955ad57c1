pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls

// These are the lives. A heart swells as it is lost or won.
Row {
    id: root

    required property int lives
    required property int most
    required property real size
    property int livesBefore: -2

    spacing: Math.round(size / 5)

    Component.onCompleted: livesBefore = lives
    onLivesChanged: {
        // A round that begins or is continued sets all hearts at once, which is no event.
        if (Math.abs(lives - livesBefore) === 1 && !Theme.reducedMotion) {
            swell.complete();
            swell.target = hearts.itemAt(Math.min(lives, livesBefore));
            swell.start();
        }
        livesBefore = lives;
    }

    NumberAnimation { id: swell; property: "scale"; from: 2.4; to: 1; duration: 400; easing.type: Easing.OutCubic }

    Repeater {
        id: hearts
        model: root.most

        Drawing {
            required property int index
            readonly property bool kept: index < root.lives

            width: root.size
            height: root.size
            path: "M12 21C4 15 2 12 2 8.5C2 3 9.5 1.5 12 7C14.5 1.5 22 3 22 8.5C22 12 20 15 12 21Z"
            viewBox: Qt.size(24, 24)
            color: kept ? Theme.dot(Theme.Red) : Theme.softText
            lineWidth: Math.max(1, root.size / 16)
            filled: kept
        }
    }
}
