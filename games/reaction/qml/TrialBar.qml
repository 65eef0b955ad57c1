import QtQuick
import Dotcade.Controls

// One trial as a bar with its time, or as the error that it was.
Item {
    id: root

    // These five come from a TrialMark.
    required property int index
    required property int time
    required property bool fastest
    required property string result
    required property string reading
    // The time that fills the bar.
    required property int slowest
    readonly property real share: time / Math.max(1, slowest)

    height: Theme.dp(12) + Theme.sp(16)

    Accessible.role: Accessible.StaticText
    Accessible.name: reading

    Caption {
        anchors.verticalCenter: parent.verticalCenter
        text: (root.index + 1).toLocaleString(Qt.locale(), "f", 0)
        Accessible.ignored: true
    }

    Rectangle {
        id: bar
        anchors.verticalCenter: parent.verticalCenter
        x: Theme.dp(12) + Theme.sp(16)
        width: root.share > 0 ? Math.max(height, Math.round((root.width - x - Theme.sp(76)) * root.share)) : 0
        height: Theme.dp(20)
        radius: height / 2
        color: root.fastest ? Theme.dot(Theme.Green) : Theme.wash(Theme.Green, 0.5)
    }

    Caption {
        anchors.verticalCenter: parent.verticalCenter
        x: bar.x + (bar.width > 0 ? bar.width + Theme.dp(10) : 0)
        width: root.width - x
        text: root.result
        fontSizeMode: Text.HorizontalFit
        wrapMode: Text.NoWrap
        color: root.share > 0 ? Theme.text : Theme.warning
        font.weight: Font.DemiBold
        Accessible.ignored: true
    }
}
