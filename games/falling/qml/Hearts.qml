pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls

// These are the lives. A heart swells as it is lost or won.
Row {
    id: root

    required property int lives
    required property int most
    required property real size

    spacing: Math.round(size / 5)

    Repeater {
        model: root.most

        Drawing {
            id: heart

            required property int index
            readonly property bool kept: index < root.lives

            width: root.size
            height: root.size
            path: "M12 21C4 15 2 12 2 8.5C2 3 9.5 1.5 12 7C14.5 1.5 22 3 22 8.5C22 12 20 15 12 21Z"
            viewBox: Qt.size(24, 24)
            color: kept ? Theme.dot(Theme.Red) : Theme.softText
            lineWidth: Math.max(1, root.size / 16)
            filled: kept

            onKeptChanged: if (!Theme.reducedMotion) swell.restart()

            NumberAnimation { id: swell; target: heart; property: "scale"; from: 2.4; to: 1; duration: 400; easing.type: Easing.OutCubic }
        }
    }
}
