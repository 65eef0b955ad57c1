import QtQuick
import Dotcade.Controls
import Dotcade.Falling

// The speed: a slider where the player sets it, a plain gauge where the mode does.
Item {
    id: root

    required property FallingModel model
    readonly property string speedText: qsTr("%L1 px/s").arg(model.speed)

    implicitHeight: slider.y + slider.height

    Caption {
        id: caption
        text: qsTr("Speed")
        Accessible.ignored: true
    }

    Label {
        anchors { left: caption.right; right: parent.right; baseline: caption.baseline; leftMargin: Theme.smallGap }
        horizontalAlignment: Text.AlignRight
        fontSizeMode: Text.HorizontalFit
        wrapMode: Text.NoWrap
        text: root.speedText
        font.pixelSize: Theme.smallFont
        font.weight: Font.Bold
    }

    Slider {
        id: slider

        // Until then, the value passes through numbers that nobody chose.
        property bool ready: false

        y: caption.height
        width: root.width
        visible: root.model.hasSlider
        enabled: !root.model.round.spectating
        accent: enabled ? Theme.dot(Theme.Red) : Theme.softText
        from: root.model.slowestSpeed
        to: root.model.fastestSpeed
        stepSize: 1
        value: root.model.speed

        // Not onMoved, which misses a value set by a screen reader.
        onValueChanged: if (ready && Math.round(value) !== root.model.speed) root.model.chooseSpeed(Math.round(value))
        Component.onCompleted: ready = true
        Accessible.name: caption.plainText
        Accessible.description: root.speedText
    }

    ProgressBar {
        anchors.verticalCenter: slider.verticalCenter
        width: root.width
        height: Theme.dp(6)
        visible: !root.model.hasSlider
        share: slider.position
        accent: Theme.dot(Theme.Red)
        Accessible.ignored: true
    }
}
