import QtQuick
import Dotcade.Controls

// The expected points given away at each move. A hovering pointer only reads a move; a press or a key opens it.
BarChart {
    id: root

    signal opened(int index)
    // The finger has lifted, or Return was pressed.
    signal chosen()

    function choose(): void {
        opened(current);
        chosen();
    }

    accent: Theme.Purple
    marksWarn: true

    onCurrentChanged: if (model.picked && (press.active || activeFocus && Theme.keyboardInUse)) opened(current)
    Keys.onReturnPressed: choose()
    Keys.onSpacePressed: choose()

    Item {
        parent: root
        anchors.fill: parent
        z: 1

        PointHandler {
            id: press
            onActiveChanged: active ? root.opened(root.current) : root.chosen()
        }
    }
}
