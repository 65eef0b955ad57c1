import QtQuick
import Dotcade.App
import Dotcade.Controls

Item {
    id: root

    required property Session session

    Component.onCompleted: resume.forceActiveFocus()

    Column {
        anchors.centerIn: parent
        width: Math.min(root.width - 2 * Theme.gap, Theme.dp(220))
        spacing: Theme.dp(12)

        Heading {
            width: parent.width
            bottomPadding: Theme.dp(8)
            text: qsTr("Paused")
            font.pixelSize: Theme.titleFont
            horizontalAlignment: Text.AlignHCenter
        }

        Button {
            id: resume
            width: parent.width
            primary: true
            text: qsTr("Resume")
            onClicked: root.session.round.resume()
        }

        Button {
            width: parent.width
            text: qsTr("Restart")
            onClicked: root.session.restart()
        }

        Button {
            width: parent.width
            visible: root.session.canUndoRestart
            text: qsTr("Undo restart")
            onClicked: root.session.undoRestart()
        }
    }
}
