import QtQuick
import Dotcade.Controls

// Says for a moment why all the dots have moved.
Rectangle {
    id: root

    function show(): void {
        showing.restart();
    }

    width: label.implicitWidth + Theme.dp(28)
    height: label.implicitHeight + Theme.dp(10)
    visible: showing.running
    radius: height / 2
    color: Theme.text

    Label {
        id: label
        anchors.centerIn: parent
        text: qsTr("Nothing to link: reshuffled")
        color: Theme.background
        font.pixelSize: Theme.smallFont
        font.weight: Font.DemiBold
        Accessible.role: Accessible.AlertMessage
    }

    Timer {
        id: showing
        interval: 2000
    }
}
