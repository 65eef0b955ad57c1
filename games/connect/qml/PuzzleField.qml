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

        underlay: Repeater {
            model: root.model.cells

            Rectangle {
                id: tile

                required property int modelData
                readonly property real inset: Math.max(1, Math.round(board.pitch / 28))

                x: board.cornerOf(modelData).x + inset
                y: board.cornerOf(modelData).y + inset
                width: board.pitch - 2 * inset
                height: width
                radius: Math.round(width / 9)
                color: Theme.well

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
        text: root.model.round.rule
        soft: true
        unit: root.unit
        size: 21
    }

    Component {
        id: leavingAnchor

        AnchorMark {
            id: anchor

            NumberAnimation on y {
                to: root.height
                duration: 520
                easing.type: Easing.InQuad
                onFinished: anchor.destroy()
            }
        }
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
