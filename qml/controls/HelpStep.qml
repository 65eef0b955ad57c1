import QtQuick

// One step of a game's Help.qml: a sentence or two beside a small picture, which its children draw on a
// square of 100 x `unit`.
Row {
    id: root

    required property string text
    default property alias picture: frame.data
    readonly property real unit: frame.width / 100

    width: parent.width
    spacing: Theme.gap

    Card {
        id: frame
        width: root.width < Theme.dp(400) ? Theme.dp(84) : Theme.dp(100)
        height: width
        radius: Theme.dp(16)
        color: Theme.background
    }

    Label {
        anchors.verticalCenter: parent.verticalCenter
        width: root.width - x
        text: root.text
        font.pixelSize: Theme.dp(15)
    }
}
