import QtQuick
import Dotcade.App
import Dotcade.Controls

Item {
    id: root

    required property PlayPage playPage
    readonly property bool cramped: height < Theme.dp(260) + Theme.sp(60)

    signal leaveRequested()

    Component.onCompleted: resume.forceActiveFocus()
    Accessible.role: Accessible.Pane
    Accessible.name: title.plainText

    Column {
        anchors.centerIn: parent
        width: Math.min(root.width - 2 * Theme.gap, Theme.sp(220))
        spacing: root.cramped ? Theme.tinyGap : Theme.mediumGap

        Heading {
            id: title
            width: parent.width
            bottomPadding: root.cramped ? 0 : Theme.smallGap
            text: qsTr("Paused")
            font.pixelSize: root.cramped ? Theme.headingFont : Theme.titleFont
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
            visible: root.playPage.canRestart
            text: qsTr("Restart")
            onClicked: root.playPage.restart()
        }

        Button {
            width: parent.width
            visible: root.playPage.canUndoRestart
            text: qsTr("Undo restart")
            onClicked: root.playPage.undoRestart()
        }

        Button {
            width: parent.width
            text: qsTr("Leave round")
            onClicked: root.leaveRequested()
        }
    }
}
