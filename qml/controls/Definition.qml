import QtQuick
import QtQuick.Layouts

// A term beside its meaning, or above it where there is no room.
GridLayout {
    id: root

    required property string term
    required property string meaning

    width: parent?.width ?? 0
    columns: width < Theme.sp(280) ? 1 : 2
    columnSpacing: Theme.gap
    rowSpacing: 0

    Accessible.role: Accessible.StaticText
    Accessible.name: term + ": " + meaning

    Caption {
        Layout.preferredWidth: Theme.sp(root.width < Theme.dp(400) ? 84 : 100)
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
