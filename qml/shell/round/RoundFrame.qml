import QtQuick
import Dotcade.Controls
import Dotcade.Shell

// This frame places a round's head (its bar and figures), stage (its field or results) and foot (its buttons).
// A tall window stacks the three, and the state "wide" moves the stage beside the others. Only a head that large text makes
// too long scrolls, so the buttons stay in view.
Item {
    id: root

    required property ShellScreen screen
    required property real headHeight
    property alias head: headContent.data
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
                                           : Math.min(screen.narrow ? screen.width : roomWidth, roomHeight - headRoom - footRoom)
    // A tall phone gives what the field leaves to a large score.
    readonly property real largeHeadRoom: Theme.sp(90)
    readonly property bool hasLargeHead: !wide && roomHeight - headRoom - footRoom - fieldSize >= largeHeadRoom

    anchors.centerIn: parent
    width: Math.min(roomWidth, Math.max(fieldSize, Theme.sp(400)))
    height: roomHeight

    states: [
        State {
            name: "wide"
            when: root.wide
            PropertyChanges { target: root; width: sideWidth + screen.margin + fieldSize }
            PropertyChanges { target: root; height: Math.max(fieldSize, Math.min(roomHeight, Theme.sp(600))) }
            PropertyChanges { target: headPart; width: root.sideWidth; height: footPart.y }
            PropertyChanges { target: footPart; height: buttons.height }
            PropertyChanges { target: stagePart; width: root.fieldSize; y: 0; height: root.height }
        },
        State {
            name: "tall results"
            when: !root.wide && !root.screen.showsField
            PropertyChanges { target: headPart; height: Math.min(root.headHeight + Theme.mediumGap, footPart.y - Theme.dp(140)) }
            PropertyChanges { target: footPart; height: buttons.height + Theme.mediumGap }
        }
    ]

    Item {
        id: headPart
        width: root.width
        height: root.headRoom + (root.hasLargeHead ? root.largeHeadRoom : 0)

        ScrollArea {
            id: headArea
            anchors { fill: parent; margins: -bleed; bottomMargin: 0 }
            barAtWindowEdge: false
            Accessible.ignored: !interactive

            Item { id: headContent; width: headPart.width; height: Math.max(headPart.height - headArea.bleed, root.headHeight) }
        }
    }

    Item {
        id: stagePart
        anchors.right: root.right
        y: headPart.height
        width: root.width
        height: footPart.y - y
    }

    Item {
        id: footPart
        anchors.bottom: root.bottom
        width: headPart.width
        height: root.footRoom

        Column { id: buttons; anchors.bottom: parent.bottom }
    }
}
