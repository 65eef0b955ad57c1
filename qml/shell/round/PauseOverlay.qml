import QtQuick
import Dotcade.App
import Dotcade.Controls

Item {
    id: root

    required property PlayPage playPage

    Component.onCompleted: resume.forceActiveFocus()

    Column {
        anchors.centerIn: parent
        width: Math.min(root.width - 2 * Theme.gap, Theme.dp(220))
        spacing: Theme.mediumGap

        Heading {
            width: parent.width
            bottomPadding: Theme.smallGap
            text: qsTr("Paused")
            font.pixelSize: Theme.titleFont
            horizontalAlignment: Text.AlignHCenter
        }

        Button {
            id: resume
            width: parent.width
            primary: true
            text: qsTr("Resume")
            onClicked: root.playPage.round.resume()
        }

        Button {
            width: parent.width
            text: qsTr("Restart")
            onClicked: root.playPage.restart()
        }

        Button {
            width: parent.width
            visible: root.playPage.canUndoRestart
            text: qsTr("Undo restart")
            onClicked: root.playPage.undoRestart()
        }
    }
}
