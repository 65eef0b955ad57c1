import QtQuick
import Dotcade.App
import Dotcade.Controls

// Takes room of its own at the foot of the window, so it never covers anything.
Rectangle {
    id: root

    required property Notices notices

    visible: notices.text !== ""
    implicitHeight: !visible ? 0 : Math.max(message.height, close.height) + Theme.dp(20)
    color: Theme.card

    Rectangle {
        width: parent.width
        height: Theme.dp(2)
        color: Theme.dot(Theme.Yellow)
    }

    Label {
        id: message
        anchors.left: parent.left
        anchors.right: undo.visible ? undo.left : close.left
        anchors.margins: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        text: root.notices.text
        font.pixelSize: Theme.smallFont
        Accessible.role: Accessible.AlertMessage
    }

    Button {
        id: undo
        anchors.right: close.left
        anchors.rightMargin: Theme.dp(4)
        anchors.verticalCenter: parent.verticalCenter
        visible: root.notices.canUndo
        primary: true
        text: qsTr("Undo")
        onClicked: root.notices.undo()
    }

    Button {
        id: close
        anchors.right: parent.right
        anchors.rightMargin: Theme.dp(12)
        anchors.verticalCenter: parent.verticalCenter
        text: qsTr("Dismiss")
        iconName: "close"
        onClicked: root.notices.dismiss()
    }
}
