import QtQuick
import Dotcade.Controls

Rectangle {
    readonly property alias text: label.text

    implicitWidth: label.implicitWidth + Theme.dp(28)
    implicitHeight: Theme.dp(10) + Theme.sp(16)
    radius: height / 2
    color: Theme.dot(Theme.Green)

    Label {
        id: label
        anchors.centerIn: parent
        text: qsTr("New best")
        color: Theme.ink
        font.pixelSize: Theme.tinyFont
        font.weight: Font.DemiBold
    }
}
