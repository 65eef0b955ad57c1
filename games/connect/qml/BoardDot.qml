pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Connect

// A dot or an anchor that travels to its cell. It animates in rows and columns, so a resize moves nothing.
Item {
    id: root

    required property int colour
    required property int boardRow
    required property int boardColumn
    required property real entryRow
    required property real pitch
    // It glides to its cell instead of falling.
    required property bool shuffling
    required property int glideTime
    property bool entered: false
    property real shownRow: entered ? boardRow : entryRow
    property real shownColumn: boardColumn
    readonly property bool bouncing: Theme.bounce && !Theme.reducedMotion

    x: (shownColumn + 0.5) * pitch - width / 2
    y: (shownRow + 0.5) * pitch - height / 2
    height: width

    Component.onCompleted: entered = true

    Dot {
        width: root.width
        visible: root.colour !== BoardModel.AnchorContent
        colour: root.colour % BoardModel.AnchorContent
    }

    When {
        condition: root.colour === BoardModel.AnchorContent

        AnchorMark {
            anchors.centerIn: parent
            width: 2 * Math.round(root.width * 0.6)
        }
    }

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
