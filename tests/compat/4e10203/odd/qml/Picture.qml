import QtQuick
import Dotcade.Controls

Item {
    id: root

    property bool animated: false

    Row {
        anchors.centerIn: parent
        spacing: root.width / 12

        Dot { width: root.width / 5; colour: Theme.Blue }
        Dot { width: root.width / 5; colour: root.animated ? Theme.Red : Theme.Yellow }
        Dot { width: root.width / 5; colour: Theme.Blue }
    }
}
