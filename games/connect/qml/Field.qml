import QtQuick
import Dotcade.Controls
import Dotcade.Connect

FieldView {
    id: root

    required property ConnectModel model

    BoardView {
        id: board
        anchors.fill: parent
        model: root.model
    }

    ShuffleNotice {
        id: shuffleNotice
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(Math.max(4, (board.boardTop + board.pitch / 4 - height) / 2))
    }

    StartOverlay {
        anchors.fill: parent
        visible: !root.model.dealt
        model: root.model
        pitch: board.pitch
        dotSize: board.dotSize
    }

    Connections {
        target: root.model

        function onScored(position: point, points: int): void {
            board.effects.showPoints(position.x, position.y - (Theme.touchInUse ? 80 : 24), points);
        }

        function onReshuffled(): void {
            shuffleNotice.show();
        }
    }
}
