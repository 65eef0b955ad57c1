pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Kit

// Every press around one disc, as if all the dots had been the same size.
Disc {
    id: root

    // AimReport.presses
    required property RowList presses
    readonly property real discRadius: width * 0.28
    // In radii of the disc. Wider misses are drawn at this distance, in their own direction.
    readonly property real reach: 1.65

    width: Theme.dp(168)
    color: Theme.well

    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("Where your presses landed")

    Disc {
        anchors.centerIn: parent
        width: 2 * root.discRadius
        color: Theme.wash(Theme.Red, 0.3)
        rimColor: Theme.dot(Theme.Red)

        Rectangle { anchors.centerIn: parent; width: parent.width; height: 1; color: Theme.wash(Theme.Red, 0.6) }
        Rectangle { anchors.centerIn: parent; width: 1; height: parent.height; color: Theme.wash(Theme.Red, 0.6) }
        rimWidth: 1
    }

    Repeater {
        model: root.presses

        Disc {
            required property point place
            required property bool hit
            readonly property real distance: Math.hypot(place.x, place.y)
            readonly property real stretch: root.discRadius / Math.max(1, distance / root.reach)

            x: (root.width - width) / 2 + place.x * stretch
            y: (root.height - height) / 2 + place.y * stretch
            width: Theme.dp(hit ? 6 : 8)
            color: hit ? Qt.alpha(Theme.text, 0.7) : "transparent"
            rimColor: Theme.warning
            rimWidth: hit ? 0 : 2
        }
    }
}
