import QtQuick
import Dotcade.App
import Dotcade.Controls

Section {
    id: root

    required property Arcade arcade

    Caption {
        width: parent.width
        text: qsTr("Open a shared round, or export and import your scores.")
    }

    Button {
        text: qsTr("Your data")
        onClicked: root.arcade.showData()
    }
}
