import QtQuick
import Dotcade.Controls
import Dotcade.Connect

// How much better the coach's move was, at each move. A hovering pointer only reads a move; a press or a key opens it.
BarChart {
    id: root

    required property MoveList moves

    // The finger has lifted, or Return was pressed.
    signal chosen()

    model: moves.chart
    accent: Theme.Purple
    marksWarn: true

    onCurrentChanged: if (press.active) moves.openPickedBar()
    // A chart's own keys would stop at the ends of the stretch on show.
    Keys.forwardTo: [input]

    Item {
        id: input
        parent: root
        anchors.fill: parent
        z: 1

        Keys.onLeftPressed: root.moves.open(root.moves.opened.index - 1)
        Keys.onRightPressed: root.moves.open(root.moves.opened.index + 1)
        Keys.onReturnPressed: root.chosen()
        Keys.onSpacePressed: root.chosen()
        Keys.onPressed: event => {
            event.accepted = event.key === Qt.Key_Home || event.key === Qt.Key_End;
            if (event.accepted)
                root.moves.open(event.key === Qt.Key_Home ? 0 : root.moves.count);
        }

        PointHandler {
            id: press
            onActiveChanged: active ? root.moves.openPickedBar() : root.chosen()
        }
    }
}
