import QtQuick
import QtQuick.Layouts
import Dotcade.App
import Dotcade.Controls

// Shows the newest notice, as a bar at the foot of the window or as a card beside a field.
Rectangle {
    id: root

    required property Notices notices
    property bool isCard: false
    // The text shrinks to stay within it.
    property real maximumHeight: Window.height / 3 + 2 * padding
    readonly property real padding: isCard ? Theme.smallGap : Theme.mediumGap

    implicitHeight: row.height + 2 * padding
    color: Theme.card
    radius: isCard ? Theme.smallRadius : 0
    border.color: Theme.dot(Theme.Yellow)
    border.width: isCard ? Theme.hairGap : 0

    Rectangle {
        visible: !root.isCard
        width: parent.width
        height: Theme.hairGap
        color: Theme.dot(Theme.Yellow)
    }

    RowLayout {
        id: row
        anchors { left: parent.left; right: parent.right; top: parent.top; margins: root.padding }
        spacing: Theme.tinyGap

        Caption {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.tinyGap
            text: root.notices.text
            soft: false
            Layout.maximumHeight: root.maximumHeight - 2 * root.padding
            fontSizeMode: Text.Fit
            minimumPixelSize: Theme.crampedFont
        }

        Button {
            visible: root.notices.canUndo
            primary: true
            text: qsTr("Undo")
            onClicked: root.notices.undo()
        }

        Button {
            text: qsTr("Dismiss")
            iconName: "close"
            onClicked: root.notices.dismiss()
        }
    }
}
