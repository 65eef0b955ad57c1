import QtQuick
import QtQuick.Templates as T
import Dotcade.Controls

// This box holds several lines of plain text, which scroll. Enter accepts it unless it takes lines, and Tab moves on.
Flickable {
    id: root

    required property string label
    property alias text: area.text
    property alias readOnly: area.readOnly
    property alias takesLines: area.takesLines

    signal accepted()

    function edit(): void {
        area.forceActiveFocus();
    }

    width: parent.width
    implicitHeight: readOnly ? Math.min(area.implicitHeight, Theme.dp(120)) : Theme.sp(96)
    interactive: contentHeight > height
    boundsBehavior: Flickable.StopAtBounds

    // The text area scrolls to its cursor before the box has a height.
    onHeightChanged: contentY = 0

    T.ScrollBar.vertical: ScrollBar { anchors.right: root.right; width: area.padding; rightPadding: Theme.hairGap }

    // At the end of the text, the screen scrolls on.
    WheelArea {
        view: root
        onScrolled: distance => Scrolling.shift(root, distance) || (Scrolling.areaOf(root) as ScrollArea)?.scrollBy(distance)
    }

    T.TextArea.flickable: T.TextArea {
        id: area

        property bool takesLines: false

        implicitHeight: Math.max(Theme.controlSize, contentHeight + 2 * padding)
        padding: Theme.mediumGap
        color: Theme.text
        selectionColor: Theme.text
        selectedTextColor: Theme.background
        font.pixelSize: Theme.smallFont
        // Templates take the platform theme's font, not the application's.
        font.family: Application.font.family
        textFormat: TextEdit.PlainText
        wrapMode: TextEdit.WrapAnywhere
        selectByMouse: true
        selectByKeyboard: true
        persistentSelection: menu.visible
        inputMethodHints: Qt.ImhNoPredictiveText | Qt.ImhNoAutoUppercase

        // A menu that opened on the press would swallow the click after it.
        onReleased: event => { if (event.button === Qt.RightButton) menu.popup(event.x, event.y); }
        onPressAndHold: event => menu.popup(event.x, event.y)
        Keys.onMenuPressed: menu.popup(cursorRectangle.x, cursorRectangle.bottom)
        Keys.onReturnPressed: event => takesLines ? event.accepted = false : root.accepted()
        Keys.onEnterPressed: event => takesLines ? event.accepted = false : root.accepted()
        Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
        Accessible.role: Accessible.EditableText
        Accessible.name: root.label
        Accessible.readOnly: readOnly

        background: Rectangle {
            radius: Theme.smallRadius
            color: Theme.well
            border.color: area.activeFocus ? Theme.focusRing : Theme.line
            border.width: area.activeFocus ? Theme.hairGap : Theme.outline
        }

        Caption {
            width: area.width
            padding: area.padding
            visible: area.length === 0 && area.preeditText === ""
            text: root.label
            Accessible.ignored: true
        }

        EditMenu {
            id: menu
            hasSelection: area.selectedText !== ""
            editable: !area.readOnly
            canPaste: visible && area.canPaste
            onCut: area.cut()
            onCopy: area.copy()
            onPaste: area.paste()
            onSelectAll: area.selectAll()
        }
    }
}
