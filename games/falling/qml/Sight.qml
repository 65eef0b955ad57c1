import QtQuick
import Dotcade.Controls

// Shows where Space presses.
Disc {
    width: Theme.dp(28)
    rimColor: Theme.text
    rimWidth: 2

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
