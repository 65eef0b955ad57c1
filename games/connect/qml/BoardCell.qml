import QtQuick
import Dotcade.Controls
import Dotcade.Connect

// A place on the board: what screen readers see, and the marks behind its dot. Dots move; cells stay.
Item {
    id: root

    required property int cell
    required property BoardModel model
    required property real dotSize
    required property int colour
    required property bool linked
    readonly property bool inLoop: model.chain.closed && colour === model.chain.colour
    readonly property bool hasCursor: model.round.interactive && model.cursor === cell

    height: width

    // A screen reader names whatever takes the focus. Keys still rise to the field.
    onHasCursorChanged: if (hasCursor) forceActiveFocus()
    Component.onCompleted: if (hasCursor) forceActiveFocus()

    Accessible.role: Accessible.Cell
    Accessible.description: hasCursor ? model.hint.spoken : ""
    Accessible.selectable: true
    Accessible.selected: linked
    Accessible.focusable: true

    Disc {
        id: halo

        // It starts wider than the dot, so the first frame after a press already shows it.
        property real growth: root.inLoop ? 1.42 : root.linked ? 1.24 : 1.14

        anchors.centerIn: parent
        width: 2 * Math.round(root.dotSize * growth / 2)
        visible: root.inLoop || root.linked
        color: Theme.wash(root.colour, Theme.highContrast ? 0.6 : 0.36)

        Behavior on growth {
            NumberAnimation { duration: Theme.quick; easing.type: Easing.OutQuad }
        }
    }

    Disc {
        id: ripple

        property real progress: 0

        anchors.centerIn: parent
        width: 2 * Math.round(root.dotSize * (1 + progress) / 2)
        visible: pulse.running
        color: Theme.dot(root.model.chain.colour)
        opacity: 0.6 * (1 - progress)

        NumberAnimation {
            id: pulse
            target: ripple
            property: "progress"
            from: 0
            to: 1
            duration: 250
            easing.type: Easing.OutQuad
        }
    }

    Item {
        anchors.centerIn: parent
        width: 2 * Math.round(root.dotSize * 0.7)
        height: width

        FocusRing { focused: root.hasCursor }
    }

    Connections {
        target: root.model.chain

        function onLinked(linkedCell: int): void {
            if (linkedCell === root.cell && !Theme.reducedMotion)
                pulse.restart();
        }
    }
}
