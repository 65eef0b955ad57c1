import QtQuick
import QtQuick.Layouts

// A term beside its meaning.
RowLayout {
    id: root

    required property string term
    required property string meaning

    width: parent?.width ?? 0
    spacing: Theme.gap

    Accessible.role: Accessible.StaticText
    Accessible.name: term + ": " + meaning

    Caption {
        Layout.preferredWidth: Theme.dp(root.width < Theme.dp(400) ? 84 : 100)
        Layout.alignment: Qt.AlignTop
        text: root.term
        soft: false
        font.weight: Font.DemiBold
        Accessible.ignored: true
    }

    Caption {
        Layout.fillWidth: true
        text: root.meaning
        Accessible.ignored: true
    }
}
