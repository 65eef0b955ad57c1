import QtQuick

// Several lines of plain text that scroll in a box. Enter accepts it, and Tab moves on.
Rectangle {
    id: root

    required property string label
    property alias text: edit.text
    property alias readOnly: edit.readOnly

    signal accepted()

    implicitHeight: readOnly ? Math.min(edit.height, Theme.dp(220)) + Theme.dp(8) : Theme.dp(96)
    radius: Theme.dp(12)
    color: Theme.well
    border.color: edit.activeFocus ? Theme.focusRing : Theme.line
    border.width: edit.activeFocus ? Theme.dp(2) : Theme.outline

    Flickable {
        id: view
        anchors.fill: parent
        anchors.margins: Theme.dp(4)
        contentHeight: edit.height
        interactive: contentHeight > height
        boundsBehavior: Flickable.StopAtBounds
        clip: true

        TextEdit {
            id: edit
            width: view.width
            height: Math.max(implicitHeight, Theme.dp(readOnly ? 44 : 88))
            padding: Theme.dp(8)
            color: Theme.text
            selectionColor: Theme.text
            selectedTextColor: Theme.background
            font.pixelSize: Theme.smallFont
            textFormat: TextEdit.PlainText
            wrapMode: TextEdit.WrapAnywhere
            selectByMouse: true
            selectByKeyboard: true
            activeFocusOnTab: true
            inputMethodHints: Qt.ImhNoPredictiveText

            onCursorRectangleChanged: view.contentY = Math.max(cursorRectangle.bottom + padding - view.height,
                                                               Math.min(view.contentY, cursorRectangle.y - padding))
            Keys.onReturnPressed: root.accepted()
            Keys.onEnterPressed: root.accepted()
            Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
            Accessible.role: Accessible.EditableText
            Accessible.name: root.label
            Accessible.readOnly: readOnly

            Caption {
                x: edit.padding
                y: edit.padding
                width: edit.width - 2 * edit.padding
                visible: edit.length === 0 && edit.preeditText === ""
                text: root.label
                Accessible.ignored: true
            }
        }
    }
}
