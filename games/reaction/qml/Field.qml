import QtQuick
import Dotcade.Controls
import Dotcade.Reaction

// Nothing here is animated: motion could hint at the moment, and a fade would blur it.
FieldView {
    id: root

    required property ReactionModel model
    // The host is still saving the result.
    property bool resultPending: false
    readonly property bool ended: model.verdict !== ""

    Label {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round((frame.y - height) / 2)
        width: Math.round(520 * root.unit)
        visible: frame.visible
        text: root.model.stage === ReactionModel.Idle
              ? qsTr("When the box turns green, press it or Space.")
              : qsTr("Wait for green…")
        soft: true
        font.pixelSize: Math.max(14, Math.round(20 * root.unit))
        horizontalAlignment: Text.AlignHCenter
    }

    GreenBox {
        id: frame
        x: Math.round(root.model.box.x * root.unit)
        y: Math.round(root.model.box.y * root.unit)
        width: Math.round(root.model.box.width * root.unit)
        visible: !root.ended && !stimulus.visible
        lit: false
    }

    GreenBox {
        id: stimulus
        anchors.fill: frame
        visible: root.model.stage === ReactionModel.Showing

        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("Green box")

        TimingProbe { model: root.model }
    }

    TrialResult {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -Math.round(24 * root.unit)
        width: Math.round(520 * root.unit)
        visible: root.ended && !root.resultPending
        model: root.model
        unit: root.unit
    }

    // A disabled button lets presses through, and the second half of a double click would be a false start.
    MouseArea {
        anchors.fill: startButton
        visible: startButton.visible
    }

    StartButton {
        id: startButton
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(510 * root.unit - height / 2)
        width: Math.min(root.width - 2 * Theme.gap, Math.max(implicitWidth, frame.width, Theme.dp(180)))
        height: Math.max(Theme.controlSize, Math.round(52 * root.unit))
        visible: !root.model.round.spectating
        enabled: root.model.canStart && !root.resultPending
        text: root.model.hasPlayed ? qsTr("Start a New Game") : qsTr("Start Game")
        onClicked: root.model.start()
    }
}
