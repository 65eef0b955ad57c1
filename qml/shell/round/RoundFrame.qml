import QtQuick
import Dotcade.Controls
import Dotcade.Shell

// This frame places a round's head (its bar and figures), stage (its field or results) and foot (its buttons).
// A tall window stacks the three, and the state "wide" moves the stage beside the others. It scrolls only for large text.
ScrollArea {
    id: root

    required property ShellScreen screen
    required property real headHeight
    required property bool roundIsOver
    property alias head: headPart.data
    property alias stage: stagePart.data
    property alias foot: buttons.data

    readonly property bool wide: screen.width > screen.height
    readonly property real roomWidth: screen.width - 2 * screen.margin
    readonly property real roomHeight: screen.height - 2 * (wide ? screen.topMargin : screen.margin)
    // The head and the foot get this much room whatever they hold, so that the field never moves.
    readonly property real headRoom: Theme.dp(90) + Theme.sp(66)
    readonly property real footRoom: Theme.dp(74) + Theme.sp(30)
    // In a low window, the side also takes the width that the field leaves.
    readonly property real sideWidth: screen.low ? Math.max(Theme.dp(152) + Theme.sp(104), Math.min(roomWidth - roomHeight - screen.margin, Theme.sp(340)))
                                                 : Theme.dp(104) + Theme.sp(160)
    readonly property real fieldSize: wide ? Math.min(roomHeight, roomWidth - sideWidth - screen.margin)
                                           : Math.min(roomWidth, roomHeight - headRoom - footRoom)

    anchors.centerIn: parent
    width: Math.max(fieldSize, Math.min(roomWidth, Theme.sp(400))) + 2 * bleed
    height: roomHeight + 2 * bleed
    Accessible.ignored: !interactive

    states: [
        State {
            name: "wide"
            when: root.wide
            PropertyChanges { target: root; width: sideWidth + screen.margin + fieldSize + 2 * bleed }
            PropertyChanges { target: root; height: Math.max(fieldSize, Math.min(roomHeight, Theme.sp(600))) + 2 * bleed }
            PropertyChanges { target: sheet; leastHeight: root.headHeight + buttons.height }
            PropertyChanges { target: headPart; width: root.sideWidth; height: footPart.y }
            PropertyChanges { target: footPart; height: buttons.height }
            PropertyChanges { target: stagePart; width: root.fieldSize }
        },
        State {
            name: "tall results"
            when: !root.wide && !root.screen.showsField
            PropertyChanges { target: sheet; leastHeight: headPart.height + Theme.dp(140) + footPart.height }
            PropertyChanges { target: headPart; height: root.headHeight + Theme.mediumGap }
            PropertyChanges { target: footPart; height: buttons.height + Theme.mediumGap }
        }
    ]

    Item {
        id: sheet

        property real leastHeight: headPart.height + root.fieldSize + footPart.height

        width: parent.width
        height: Math.max(leastHeight, viewport.height)

        Item { id: viewport; y: root.contentY; height: root.height - 2 * root.bleed }
        // A long result that stands above the field may push it down, since play has ended.
        Item { id: headPart; width: sheet.width; height: Math.max(root.headRoom, root.roundIsOver ? root.headHeight : 0) }
        Item {
            id: stagePart
            anchors { top: root.wide ? viewport.top : headPart.bottom; bottom: root.wide ? viewport.bottom : footPart.top; right: sheet.right }
            width: sheet.width
        }
        Item {
            id: footPart
            anchors.bottom: sheet.bottom
            width: headPart.width
            height: root.footRoom

            Column { id: buttons; anchors.bottom: parent.bottom }
        }
    }
}
