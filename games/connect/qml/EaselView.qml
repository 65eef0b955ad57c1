pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Connect

// This is the board that the editor paints on. Give it a width.
Card {
    id: root

    required property Easel easel
    required property int blamed
    readonly property real pitch: 2 * Math.floor((width - Theme.gap) / easel.side / 2)
    readonly property real dotSize: 2 * Math.round(pitch * 0.3)

    height: width
    radius: Theme.smallRadius + Theme.tinyGap

    FocusScope {
        id: board

        anchors.centerIn: parent
        width: root.easel.side * root.pitch
        height: width
        clip: true
        Keys.onPressed: event => event.accepted = !(event.modifiers & Qt.ControlModifier) && root.easel.pressKey(event.key, event.text)

        Repeater {
            model: root.easel.cells

            Rectangle {
                id: cell

                required property int index
                required property string name
                required property bool isGap
                required property bool isOnIce
                readonly property real inset: Math.max(1, Math.round(root.pitch / 28))
                readonly property bool hasCursor: index === root.easel.cursor

                x: index % root.easel.side * root.pitch + inset
                y: Math.floor(index / root.easel.side) * root.pitch + inset
                width: root.pitch - 2 * inset
                height: width
                radius: Math.round(width / 9)
                color: isGap ? "transparent" : Theme.well
                // Tab stops at one cell, and the arrows go on from there.
                activeFocusOnTab: hasCursor || activeFocus
                onHasCursorChanged: if (hasCursor && board.activeFocus) forceActiveFocus()
                onActiveFocusChanged: if (activeFocus) root.easel.cursor = index

                Accessible.role: Accessible.Cell
                Accessible.name: name
                Accessible.focusable: true
                Accessible.onPressAction: root.easel.paint(index)

                When {
                    condition: cell.isGap

                    GapMark { width: cell.width }
                }

                When {
                    condition: cell.isOnIce

                    IceTile { width: cell.width }
                }

                Rectangle {
                    readonly property bool hasRing: cell.activeFocus && Theme.keyboardInUse

                    anchors.fill: parent
                    visible: hasRing || cell.index === root.blamed
                    radius: cell.radius
                    color: "transparent"
                    border.color: hasRing ? Theme.focusRing : Theme.warning
                    border.width: Theme.dp(hasRing ? 3 : 2)
                }
            }
        }

        Repeater {
            model: root.easel.dots

            BoardDot {
                width: root.dotSize
                pitch: root.pitch
                shuffling: Theme.reducedMotion
                glideTime: 0
            }
        }

        MouseArea {
            anchors.fill: parent
            onPressed: mouse => root.easel.strokeTo(Qt.point(mouse.x / root.pitch, mouse.y / root.pitch))
            onPositionChanged: mouse => root.easel.strokeTo(Qt.point(mouse.x / root.pitch, mouse.y / root.pitch))
            onReleased: root.easel.endStroke()
            onCanceled: root.easel.endStroke()
        }
    }

    Component {
        id: leavingAnchor

        LeavingAnchor { floor: board.height }
    }

    Connections {
        target: root.easel
        enabled: !Theme.reducedMotion

        function onAnchorLeft(fromCell: int): void {
            const size = 2 * Math.round(root.dotSize * 0.6);
            leavingAnchor.createObject(board, { x: (fromCell % root.easel.side + 0.5) * root.pitch - size / 2,
                                                y: (Math.floor(fromCell / root.easel.side) + 0.5) * root.pitch - size / 2, width: size });
        }
    }
}
