import QtQuick
import QtQuick.Layouts

// One step of a game's Help.qml: a sentence or two beside a small picture, which its children draw on a
// square of 100 x `unit`.
GridLayout {
    id: root

    required property string text
    default property alias picture: frame.data
    readonly property real unit: frame.width / 100

    width: parent?.width ?? 0
    columns: width < Theme.sp(200) ? 1 : 2
    columnSpacing: Theme.gap

    Card {
        id: frame
        Layout.preferredWidth: Theme.dp(root.width < Theme.dp(400) ? 84 : 100)
        Layout.preferredHeight: Layout.preferredWidth
        radius: Theme.dp(16)
        color: Theme.background
    }

    Label {
        Layout.fillWidth: true
        text: root.text
        font.pixelSize: Theme.buttonFont
    }
}
