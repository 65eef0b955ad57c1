import QtQuick
import Dotcade.Controls
import Dotcade.Kit

// Says for a moment why all the dots have moved.
Rectangle {
    id: root

    function show(): void {
        showing.restart();
        Announcer.say(label.plainText);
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
        font.pixelSize: Math.min(Theme.smallFont, Math.floor(root.parent.width / 17))
        font.weight: Font.DemiBold
    }

    Timer {
        id: showing
        interval: 2000
    }
}
