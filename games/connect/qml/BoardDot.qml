import QtQuick
import Dotcade.Controls

// A dot that travels to its cell. It animates in rows and columns, so a resize moves nothing.
Dot {
    id: root

    required property int boardRow
    required property int boardColumn
    required property real entryRow
    required property real pitch
    // It glides to its cell instead of falling.
    required property bool shuffling
    property bool entered: false
    property real shownRow: entered ? boardRow : entryRow
    property real shownColumn: boardColumn
    readonly property bool bouncing: Theme.bounce && !Theme.reducedMotion
    readonly property int glideTime: Theme.reducedMotion ? 0 : 480

    x: (shownColumn + 0.5) * pitch - width / 2
    y: (shownRow + 0.5) * pitch - height / 2

    Component.onCompleted: entered = true

    Behavior on shownRow {
        SequentialAnimation {
            PauseAnimation { duration: root.shuffling ? 0 : 18 * root.boardColumn }
            NumberAnimation {
                duration: root.shuffling ? root.glideTime : root.bouncing ? 520 : 240
                easing.type: root.shuffling ? Easing.InOutCubic : root.bouncing ? Easing.OutBounce : Easing.InQuad
            }
        }
    }

    Behavior on shownColumn {
        NumberAnimation { duration: root.glideTime; easing.type: Easing.InOutCubic }
    }
}
