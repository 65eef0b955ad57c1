import QtQuick
import Dotcade.App
import Dotcade.Controls

Column {
    id: root

    required property Session session
    required property Arcade arcade

    spacing: Theme.dp(8)

    Component.onCompleted: again.forceActiveFocus()

    Button {
        id: again
        width: parent.width
        primary: true
        text: qsTr("Play again")
        onClicked: root.session.restart()
    }
}
