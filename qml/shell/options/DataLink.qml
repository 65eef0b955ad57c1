import QtQuick
import Dotcade.App
import Dotcade.Controls

Section {
    id: root

    required property Navigator navigator

    Caption {
        width: parent.width
        text: qsTr("Open what a friend sent, or export and import your scores.")
    }

    Button {
        text: qsTr("Your data")
        onClicked: root.navigator.show(Navigator.Data)
    }
}
