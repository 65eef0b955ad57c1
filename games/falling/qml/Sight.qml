import QtQuick
import Dotcade.Controls

// Shows where Space presses.
Rectangle {
    width: Theme.dp(28)
    height: width
    radius: width / 2
    color: "transparent"
    border.color: Theme.text
    border.width: 2

    Accessible.role: Accessible.Indicator
    Accessible.name: qsTr("Sight")

    Rectangle {
        anchors.centerIn: parent
        width: 4
        height: 4
        radius: 2
        color: Theme.text
    }
}
