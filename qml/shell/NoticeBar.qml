import QtQuick
import QtQuick.Layouts
import Dotcade.App
import Dotcade.Controls

// Takes room of its own at the foot of the window, so it never covers anything.
Rectangle {
    id: root

    required property Notices notices

    implicitHeight: row.height + 2 * Theme.mediumGap
    color: Theme.card

    Rectangle {
        width: parent.width
        height: Theme.hairGap
        color: Theme.dot(Theme.Yellow)
    }

    RowLayout {
        id: row
        anchors { left: parent.left; right: parent.right; top: parent.top; margins: Theme.mediumGap }
        spacing: Theme.tinyGap

        Caption {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.tinyGap
            text: root.notices.text
            soft: false
            Layout.maximumHeight: root.Window.height / 3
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
