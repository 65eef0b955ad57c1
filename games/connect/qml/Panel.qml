import QtQuick
import Dotcade.Controls
import Dotcade.Connect

// The Hint button stands beside its price or under its answer.
Item {
    id: root

    required property ConnectModel model
    readonly property string reason: model.hint.reason

    implicitHeight: button.height + (reason ? words.height + Theme.tinyGap : 0)
    visible: !model.round.spectating

    Button {
        id: button
        anchors.bottom: parent.bottom
        width: Theme.dp(32) + Theme.sp(40)
        horizontalPadding: 0
        enabled: root.model.round.interactive
        text: qsTr("Hint")
        onClicked: root.model.askForHint()
        Accessible.description: words.Accessible.name
    }

    Label {
        id: words
        anchors { left: parent.left; right: parent.right; top: parent.top }
        anchors.leftMargin: root.reason ? 0 : button.width + Theme.smallGap
        height: root.reason ? Theme.dp(14) + Theme.sp(28) : button.height
        verticalAlignment: root.reason ? Text.AlignBottom : Text.AlignVCenter
        text: root.reason || (root.model.ranked ? qsTr("A hint makes this round unranked") : qsTr("This round is unranked"))
        soft: !root.reason
        font.pixelSize: root.reason ? Theme.bodyFont : Theme.smallFont
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.crampedFont
        Accessible.name: root.model.hint.spoken || plainText
    }

    Shortcut {
        sequence: "H"
        enabled: button.enabled
        onActivated: root.model.askForHint()
    }
}
