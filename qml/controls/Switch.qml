import QtQuick

// A setting that is on or off. It shows `on`; its owner changes that when it is clicked.
Pressable {
    id: root

    required property bool on
    property string detail

    checkable: true
    checked: on
    width: parent.width
    implicitHeight: Math.max(Theme.controlSize, words.height + Theme.dp(8))

    Accessible.description: detail

    Column {
        id: words
        anchors.verticalCenter: parent.verticalCenter
        width: track.x - Theme.gap

        Label {
            width: parent.width
            text: root.text
            Accessible.ignored: true
        }

        Caption {
            width: parent.width
            visible: text !== ""
            text: root.detail
            Accessible.ignored: true
        }
    }

    Rectangle {
        id: track
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.dp(48)
        height: Theme.dp(28)
        radius: height / 2
        color: root.on ? Theme.text : Theme.well
        border.color: root.on ? Theme.text : Theme.softText

        Rectangle {
            x: root.on ? track.width - width - y : y
            y: Theme.dp(5)
            width: track.height - 2 * y
            height: width
            radius: width / 2
            color: root.on ? Theme.background : Theme.softText

            Behavior on x { NumberAnimation { duration: Theme.quick; easing.type: Easing.OutCubic } }
        }

        FocusRing { focused: root.activeFocus }
    }
}
