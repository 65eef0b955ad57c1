import QtQuick
import QtQuick.Layouts
import Dotcade.App
import Dotcade.Controls

GridLayout {
    id: root

    required property ReplayPage page

    columns: 3
    rowSpacing: 0

    Component.onCompleted: toggle.forceActiveFocus()

    Slider {
        Layout.fillWidth: true
        Layout.columnSpan: 3
        to: root.page.duration
        stepSize: 1000
        value: root.page.position
        accent: Theme.dot(root.page.game.accent)
        onMoved: root.page.seek(value)
        Accessible.name: qsTr("Position")
    }

    Button {
        id: toggle
        primary: true
        text: root.page.round.running ? qsTr("Pause") : qsTr("Play")
        iconName: root.page.round.running ? "pause" : "play"
        onClicked: root.page.toggle()
    }

    Item {
        Layout.fillWidth: true

        Digits {
            anchors.centerIn: parent
            text: root.page.clock
            size: Math.min(Theme.bodyFont, Math.floor(parent.width / (0.55 * text.length)))
            Accessible.role: Accessible.StaticText
            Accessible.name: text
        }
    }

    Button {
        text: qsTr("%L1×").arg(root.page.rate)
        Accessible.name: qsTr("Replay speed %1").arg(text)
        onClicked: root.page.nextRate()
    }
}
