pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Kit
import Dotcade.Reaction

// Two halves that turn green in the same frame: side by side for keys, and face to face for fingers.
FieldView {
    id: root

    required property DuelModel model
    // The host is still saving the result.
    property bool resultPending: false
    readonly property bool ready: model.round.phase === Round.Ready
    readonly property bool facing: ready ? Theme.touchInUse : model.facing
    readonly property real margin: Math.round(10 * unit)
    readonly property real longSide: width - 2 * margin
    readonly property real shortSide: Math.floor((longSide - margin) / 2)

    Repeater {
        model: root.model.sides

        DuelHalf {
            required property int index
            readonly property real farEdge: root.width - root.margin - root.shortSide

            x: !root.facing && index === 1 ? farEdge : root.margin
            y: root.facing && index === 0 ? farEdge : root.margin
            width: root.facing ? root.longSide : root.shortSide
            height: root.facing ? root.shortSide : root.longSide
            rotation: root.facing && index === 1 ? 180 : 0
            unit: root.unit
            pointsToWin: root.model.pointsToWin
            ready: root.ready
            clearance: button.height / 2
        }
    }

    TimingProbe {
        visible: root.model.green
        model: root.model
    }

    // It is in the middle in both layouts, so the first touch does not move it from under the finger.
    StartButton {
        id: button
        anchors.centerIn: parent
        unit: root.unit
        visible: root.model.canStart
        enabled: visible && !root.resultPending
        text: root.ready ? qsTr("Start Game") : qsTr("Rematch")
        onClicked: root.model.startDuel(Theme.touchInUse)
        Accessible.description: root.model.instruction
    }
}
