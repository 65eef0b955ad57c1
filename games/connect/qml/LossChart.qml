pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Connect

// The expected points given away at each move. A hovering pointer only reads a move; a press or a key opens it.
BarChart {
    id: root

    required property Reviewer reviewer

    signal opened(int index)
    // The finger has lifted, or Return was pressed.
    signal chosen()

    function choose(): void {
        opened(current);
        chosen();
    }

    points: reviewer.points
    summary: reviewer.summary
    accent: Theme.Purple
    usual: reviewer.costliest[0] ?? 0
    start: qsTr("Move %L1").arg(1)
    end: qsTr("Move %L1").arg(reviewer.moveCount)

    onPickedChanged: if (picked >= 0 && (press.active || activeFocus && Theme.keyboardInUse)) opened(picked)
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

    Repeater {
        model: root.points

        BarMark {
            required property var modelData

            chart: root
            point: modelData
            visible: modelData.mistake
            color: Theme.warning
        }
    }
}
