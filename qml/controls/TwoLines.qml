import QtQuick
import QtQuick.Layouts

// A title over a softer line, inside a control that has both in its accessible name or description.
ColumnLayout {
    id: root

    property string title
    property alias titleFont: first.font
    property string detail
    property alias detailFont: second.font
    // Otherwise long text wraps.
    property bool elides: false

    spacing: 0

    Label {
        id: first
        Layout.fillWidth: true
        text: root.title
        font.weight: Font.DemiBold
        fontSizeMode: root.elides ? Text.HorizontalFit : Text.FixedSize
        minimumPixelSize: Theme.leastFont
        wrapMode: root.elides ? Text.NoWrap : Text.Wrap
        elide: Text.ElideRight
        Accessible.ignored: true
    }

    Caption {
        id: second
        Layout.fillWidth: true
        visible: text !== ""
        text: root.detail
        wrapMode: first.wrapMode
        elide: Text.ElideRight
        Accessible.ignored: true
    }
}
