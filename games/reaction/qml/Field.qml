pragma ComponentBehavior: Bound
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

    FieldLabel {
        anchors { fill: parent; margins: Math.round(16 * unit); bottomMargin: root.height - stimulus.y + Theme.tinyGap }
        visible: text !== ""
        text: Theme.touchInUse ? root.model.touchPrompt : root.model.prompt
        soft: true
        unit: root.unit
        size: 20
    }

    FieldLabel {
        anchors { fill: parent; margins: Math.round(16 * unit); bottomMargin: root.height - stimulus.y + Theme.tinyGap }
        visible: text !== ""
        text: root.model.feedback
        color: root.model.erred ? Theme.warning : Theme.text
        unit: root.unit
        size: 40
        leastSize: 20
        font.weight: Font.Bold

        Accessible.name: root.model.spokenFeedback
    }

    Repeater {
        model: root.model.boxCount

        GreenBox {
            required property int index
            readonly property rect area: root.model.boxArea(index)

            x: Math.round(area.x * root.unit)
            y: Math.round(area.y * root.unit)
            width: Math.round(area.width * root.unit)
            visible: !root.ended && !(stimulus.visible && stimulus.x === x)
            lit: false
        }
    }

    Repeater {
        model: root.model.keys

        Label {
            required property string modelData
            required property int index
            readonly property rect box: root.model.boxArea(index)

            x: Math.round((box.x + box.width / 2) * root.unit - width / 2)
            y: Math.round((box.bottom + 14) * root.unit)
            visible: !root.ended && !Theme.touchInUse
            text: modelData
            soft: true
            font.pixelSize: Math.max(Theme.leastFont + Theme.dp(3), Math.round(22 * root.unit))
            font.weight: Font.DemiBold
        }
    }

    Item {
        id: stimulus
        x: Math.round(root.model.box.x * root.unit)
        y: Math.round(root.model.box.y * root.unit)
        width: Math.round(root.model.box.width * root.unit)
        height: width
        visible: root.model.stage === ReactionModel.Showing

        Accessible.role: Accessible.Graphic
        Accessible.name: root.model.stopSign ? qsTr("Stop sign") : qsTr("Green box")

        GreenBox {
            width: stimulus.width
            visible: !root.model.stopSign
        }

        StopSign {
            width: stimulus.width
            visible: root.model.stopSign
        }

        TimingProbe { model: root.model }
    }

    FieldLabel {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(432 * root.unit)
        width: Math.round(520 * root.unit)
        height: Math.round(48 * root.unit)
        visible: text !== ""
        text: root.model.lastSeconds
        color: Theme.warning
        unit: root.unit
        size: 24
        font.weight: Font.DemiBold
    }

    Finger {
        x: stimulus.x + 0.55 * stimulus.width
        y: stimulus.y + 0.5 * stimulus.width
        visible: root.model.teaching && root.model.stage === ReactionModel.Idle && root.model.boxCount === 1
        size: Math.round(110 * root.unit)
        taps: true
    }

    RoundProgress {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(490 * root.unit)
        width: Math.round(520 * root.unit)
        visible: !root.model.singleTrial && !startButton.visible && !root.ended
        model: root.model
        unit: root.unit
    }

    TrialResult {
        anchors.fill: parent
        visible: root.ended && !root.resultPending
        model: root.model
        unit: root.unit
    }

    RecentTimes {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(432 * root.unit)
        visible: root.model.recentTimes.length > 0
        model: root.model
        unit: root.unit
    }

    // A disabled button lets presses through, and the second half of a double click would be a false start.
    MouseArea {
        anchors.fill: startButton
        visible: startButton.visible || root.model.progress === 0
    }

    StartButton {
        id: startButton
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(530 * root.unit - height / 2)
        unit: root.unit
        visible: !root.model.round.spectating && (root.model.singleTrial || root.model.stage === ReactionModel.Idle)
        enabled: root.model.canStart && !root.resultPending
        text: root.model.hasPlayed ? qsTr("Start a New Game") : qsTr("Start Game")
        onClicked: root.model.start()
        Accessible.description: root.model.prompt
    }
}
