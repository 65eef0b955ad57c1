import QtQuick
import Dotcade.App
import Dotcade.Controls

Button {
    id: root

    required property RoundPage page
    required property bool noticeWaits

    enabled: page.round.running
    text: qsTr("Pause")
    iconName: "pause"
    onClicked: page.round.pause()

    Rectangle {
        anchors.right: parent.right
        width: Theme.gap
        height: width
        radius: width / 2
        visible: root.noticeWaits
        color: Theme.dot(Theme.Yellow)
        border { color: Theme.text; width: Theme.hairGap }
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("Pause to read a notice")
    }
}
