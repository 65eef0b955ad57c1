import QtQuick
import Dotcade.App
import Dotcade.Controls

Column {
    id: root

    required property Replay replay

    Component.onCompleted: toggle.forceActiveFocus()

    Slider {
        width: root.width
        to: root.replay.duration
        stepSize: 1000
        value: root.replay.position
        accent: Theme.dot(root.replay.game.accent)
        onMoved: root.replay.seek(value)
        Accessible.name: qsTr("Position")
    }

    Item {
        width: root.width
        height: toggle.height

        Button {
            id: toggle
            primary: true
            text: root.replay.round.running ? qsTr("Pause") : qsTr("Play")
            iconName: root.replay.round.running ? "pause" : "play"
            onClicked: root.replay.toggle()
        }

        Digits {
            anchors.centerIn: parent
            anchors.horizontalCenterOffset: (toggle.width - rate.width) / 2
            text: root.replay.clock
            Accessible.role: Accessible.StaticText
            Accessible.name: text
        }

        Button {
            id: rate
            anchors.right: parent.right
            width: Theme.dp(76)
            text: qsTr("%L1×").arg(root.replay.rate)
            Accessible.name: qsTr("Replay speed %1").arg(text)
            onClicked: root.replay.nextRate()
        }
    }
}
