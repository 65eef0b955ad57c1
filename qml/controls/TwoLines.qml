import QtQuick
import QtQuick.Layouts

// A title over a softer line, inside a control that has both in its accessible name or description.
ColumnLayout {
    id: root

    property alias title: first.text
    property alias titleFont: first.font
    property alias detail: second.text
    property alias detailFont: second.font
    // Otherwise long text wraps.
    property bool elides: false

    spacing: 0

    Label {
        id: first
        Layout.fillWidth: true
        font.weight: Font.DemiBold
        wrapMode: root.elides ? Text.NoWrap : Text.Wrap
        elide: Text.ElideRight
        Accessible.ignored: true
    }

    Caption {
        id: second
        Layout.fillWidth: true
        visible: text !== ""
        wrapMode: first.wrapMode
        elide: Text.ElideRight
        Accessible.ignored: true
    }
}
