import QtQuick
import Dotcade.Controls

// One row of a RoundList. Its owner opens the round when it is clicked.
Pressable {
    id: root

    required property int index
    required property string uid
    required property string score
    required property string player
    required property string date
    required property int accent
    property bool marked: false

    height: Theme.controlSize

    Accessible.name: `${index + 1}, ${score}, ${player}, ${date}`

    background: Rectangle {
        radius: Theme.dp(12)
        color: root.hovered || root.down ? Theme.well : root.marked ? Theme.wash(root.accent, 0.14) : "transparent"

        FocusRing {
            focused: root.activeFocus
            innerRadius: Theme.dp(12)
        }
    }

    Caption {
        x: Theme.dp(10)
        anchors.verticalCenter: parent.verticalCenter
        text: root.index + 1
        Accessible.ignored: true
    }

    Label {
        id: scoreLabel
        x: Theme.dp(40)
        anchors.verticalCenter: parent.verticalCenter
        width: Math.max(implicitWidth, Theme.dp(68))
        text: root.score
        font.weight: Font.Bold
    }

    Caption {
        anchors.left: scoreLabel.right
        anchors.right: dateLabel.left
        anchors.margins: Theme.dp(8)
        anchors.verticalCenter: parent.verticalCenter
        text: root.player
        wrapMode: Text.NoWrap
        elide: Text.ElideRight
        Accessible.ignored: true
    }

    Caption {
        id: dateLabel
        x: root.width - width - Theme.dp(10)
        anchors.verticalCenter: parent.verticalCenter
        text: root.date
        Accessible.ignored: true
    }
}
