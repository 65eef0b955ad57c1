import QtQuick
import Dotcade.Controls
import Dotcade.Connect

// The Hint button, beside its price or its answer.
Item {
    id: root

    required property ConnectModel model
    readonly property Hint hint: model.hint

    // As high as the host's buttons, to line up with them. A long reason reaches into the margins.
    implicitHeight: Theme.controlSize
    visible: !model.round.spectating

    Button {
        id: button
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.dp(72)
        horizontalPadding: 0
        enabled: root.model.round.interactive
        text: qsTr("Hint")
        onClicked: root.model.askForHint()
        Accessible.description: words.Accessible.name
    }

    Caption {
        id: words
        anchors.left: button.right
        anchors.leftMargin: Theme.dp(10)
        anchors.right: parent.right
        height: Theme.dp(60)
        anchors.verticalCenter: parent.verticalCenter
        verticalAlignment: Text.AlignVCenter
        text: root.hint.reason || (root.model.assisted ? qsTr("This round is unranked")
                                                       : qsTr("A hint makes this round unranked"))
        soft: !root.hint.reason
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.leastFont
        Accessible.role: root.hint.reason ? Accessible.AlertMessage : Accessible.StaticText
        Accessible.name: root.hint.spoken || text
    }

    Shortcut {
        sequence: "H"
        autoRepeat: false
        enabled: button.enabled
        onActivated: root.model.askForHint()
    }
}
