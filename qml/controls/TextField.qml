import QtQuick
import QtQuick.Templates as T

// One line of plain text. While it has the focus, letters go to it and not to the window's shortcuts.
T.TextField {
    id: root

    property bool refused: false
    // Shown while it is empty.
    property string ghostText: placeholderText

    implicitWidth: Theme.dp(200)
    implicitHeight: Theme.controlSize
    leftPadding: Theme.gap
    rightPadding: leftPadding
    verticalAlignment: TextInput.AlignVCenter
    font.pixelSize: Theme.bodyFont
    // Templates take the platform theme's font, not the application's.
    font.family: Application.font.family
    color: Theme.text
    selectionColor: Theme.text
    selectedTextColor: Theme.background
    selectByMouse: true
    persistentSelection: menu.visible

    // A menu that opened on the press would swallow the click after it.
    onReleased: event => { if (event.button === Qt.RightButton) menu.popup(event.x, event.y); }
    onPressAndHold: event => menu.popup(event.x, event.y)
    Keys.onMenuPressed: menu.popup(cursorRectangle.x, cursorRectangle.bottom)
    Accessible.role: Accessible.EditableText
    Accessible.name: placeholderText

    background: Rectangle {
        radius: Theme.smallRadius
        color: Theme.background
        border.color: root.refused ? Theme.warning : root.activeFocus ? Theme.focusRing : Theme.softText
        border.width: root.activeFocus ? Theme.outline + 1 : Theme.outline

        Label {
            x: root.leftPadding
            anchors.verticalCenter: parent.verticalCenter
            visible: root.text === "" && root.preeditText === ""
            width: root.width - 2 * x
            wrapMode: Text.NoWrap
            elide: Text.ElideRight
            text: root.ghostText
            soft: true
            Accessible.ignored: true
        }
    }

    EditMenu {
        id: menu
        hasSelection: root.selectedText !== ""
        editable: true
        canPaste: visible && root.canPaste
        onCut: root.cut()
        onCopy: root.copy()
        onPaste: root.paste()
        onSelectAll: root.selectAll()
    }
}
