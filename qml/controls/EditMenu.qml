pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T

// Cut, copy and paste, for a TextField or a TextBox. Both open it on a right click, a long press or the Menu key.
T.Menu {
    id: root

    required property bool hasSelection
    required property bool editable
    required property bool canPaste

    signal cut()
    signal copy()
    signal paste()
    signal selectAll()

    component Entry: T.MenuItem {
        id: entry

        implicitHeight: Theme.controlSize
        horizontalPadding: Theme.mediumGap
        hoverEnabled: !Theme.touchInUse
        opacity: enabled ? 1 : Theme.disabledOpacity

        Accessible.role: Accessible.MenuItem
        Accessible.name: text

        contentItem: ControlLabel {
            text: entry.text
            font.weight: Font.Normal
            horizontalAlignment: Text.AlignLeft
        }

        background: Rectangle {
            radius: Theme.smallGap
            color: entry.highlighted || entry.down ? Theme.well : "transparent"
        }
    }

    implicitWidth: Theme.sp(150)
    implicitHeight: implicitContentHeight + 2 * padding
    padding: Theme.tinyGap
    margins: Theme.tinyGap
    modal: true
    dim: false

    onClosed: parent.forceActiveFocus()

    contentItem: ListView {
        implicitHeight: contentHeight
        model: root.contentModel
        currentIndex: root.currentIndex
        interactive: false
    }

    background: Card {
        radius: Theme.smallRadius
        border.color: Theme.softText
    }

    Entry { text: qsTr("Cut"); enabled: root.editable && root.hasSelection; onTriggered: root.cut() }
    Entry { text: qsTr("Copy"); enabled: root.hasSelection; onTriggered: root.copy() }
    Entry { text: qsTr("Paste"); enabled: root.editable && root.canPaste; onTriggered: root.paste() }
    Entry { text: qsTr("Select all"); onTriggered: root.selectAll() }
}
