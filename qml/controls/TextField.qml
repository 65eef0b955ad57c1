import QtQuick
import QtQuick.Templates as T

// One line of plain text. While it has the focus, letters go to it and not to the window's shortcuts.
T.TextField {
    id: root

    property bool refused: false

    implicitWidth: Theme.dp(200)
    implicitHeight: Theme.controlSize
    leftPadding: Theme.dp(16)
    rightPadding: leftPadding
    verticalAlignment: TextInput.AlignVCenter
    font.pixelSize: Theme.bodyFont
    // Templates take the platform theme's font, not the application's.
    font.family: Application.font.family
    color: Theme.text
    selectionColor: Theme.text
    selectedTextColor: Theme.background
    selectByMouse: true

    Accessible.role: Accessible.EditableText
    Accessible.name: placeholderText

    background: Rectangle {
        radius: Theme.dp(12)
        color: Theme.background
        border.color: root.refused ? Theme.warning : root.activeFocus ? Theme.focusRing : Theme.softText
        border.width: root.activeFocus ? Theme.outline + 1 : Theme.outline

        Label {
            x: root.leftPadding
            anchors.verticalCenter: parent.verticalCenter
            visible: root.text === "" && root.preeditText === ""
            text: root.placeholderText
            soft: true
            Accessible.ignored: true
        }
    }
}
