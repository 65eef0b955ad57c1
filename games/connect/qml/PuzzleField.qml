pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Connect

FieldView {
    id: root

    required property PuzzleModel model
    readonly property list<bool> ice: model.ice
    readonly property list<bool> lost: model.lost

    BoardView {
        id: board
        anchors.fill: parent
        model: root.model
        glideTime: 160
        // A solved board makes room for its stars.
        transformOrigin: Item.Top
        scale: root.model.solved ? 0.66 : 1

        Behavior on scale { NumberAnimation { duration: 2 * Theme.calm; easing.type: Easing.InOutCubic } }

        underlay: Repeater {
            model: root.model.cells

            Rectangle {
                id: tile

                required property int modelData
                readonly property real inset: Math.max(1, Math.round(board.pitch / 28))
                readonly property int diagonal: Math.floor(modelData / root.model.side) + modelData % root.model.side
                readonly property real glow: root.model.solved ? 0.3 + flare : 0
                property real flare: 0

                x: board.cornerOf(modelData).x + inset
                y: board.cornerOf(modelData).y + inset
                width: board.pitch - 2 * inset
                height: width
                radius: Math.round(width / 9)
                color: glow > 0 ? Qt.tint(Theme.well, Qt.alpha(Theme.dot(diagonal % 5), glow)) : Theme.well

                // The board lights up from its corner when it is solved, and keeps some of the colour.
                SequentialAnimation {
                    running: root.model.solved && !Theme.reducedMotion

                    PauseAnimation { duration: 45 * tile.diagonal }
                    NumberAnimation { target: tile; property: "flare"; to: 0.55; duration: 120 }
                    NumberAnimation { target: tile; property: "flare"; to: 0; duration: 300 }
                }

                IceTile {
                    width: tile.width
                    whole: root.ice[tile.modelData]
                }

                Rectangle {
                    anchors.fill: parent
                    visible: root.lost[tile.modelData]
                    radius: tile.radius
                    color: "transparent"
                    border.color: Theme.warning
                    border.width: 2 * tile.inset
                }
            }
        }
    }

    FieldLabel {
        x: Math.round(20 * unit)
        width: root.width - 2 * x
        height: board.boardTop
        visible: !root.model.solved
        text: root.model.round.rule
        soft: true
        unit: root.unit
        size: 21
    }

    Component {
        id: leavingAnchor

        LeavingAnchor { floor: root.height }
    }

    Connections {
        target: root.model
        enabled: !Theme.reducedMotion

        function onAnchorLeft(fromCell: int): void {
            const size = 2 * Math.round(board.dotSize * 0.6);
            const place = root.model.placeOf(fromCell);
            leavingAnchor.createObject(root, { x: place.x * root.unit - size / 2, y: place.y * root.unit - size / 2, width: size });
        }
    }
}
