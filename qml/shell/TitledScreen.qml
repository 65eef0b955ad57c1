import QtQuick
import QtQuick.Layouts
import Dotcade.Controls

// A screen with Back, a title and Sound at its top. Its children go in the room below.
ShellScreen {
    id: root

    required property string title
    property string subtitle
    // These stand before Sound.
    property alias buttons: extraButtons.data
    default property alias content: room.data

    Accessible.name: subtitle ? title + ", " + subtitle : title

    RowLayout {
        id: bar
        anchors { top: parent.top; left: parent.left; right: parent.right; margins: root.margin; topMargin: root.topMargin }
        spacing: Theme.mediumGap

        Button {
            text: qsTr("Back")
            iconName: "back"
            focus: true
            onClicked: root.shell.navigator.back()
        }

        Heading {
            Layout.fillWidth: true
            text: root.subtitle ? root.title + " · " + root.subtitle : root.title
            font.pixelSize: Theme.titleFont
            fontSizeMode: Text.Fit
            minimumPixelSize: Theme.dp(16)
            verticalAlignment: Text.AlignVCenter
            elide: Text.ElideRight
            Layout.preferredHeight: Math.max(Theme.controlSize, Theme.sp(30))
        }

        Row { id: extraButtons; visible: children.length > 0; Layout.rightMargin: Theme.tinyGap - bar.spacing }

        SoundButton { shell: root.shell }
    }

    Item {
        id: room
        anchors { top: bar.bottom; bottom: parent.bottom; horizontalCenter: parent.horizontalCenter }
        anchors.topMargin: root.barGap
        anchors.bottomMargin: Theme.mediumGap
        width: root.columnWidth
    }
}
