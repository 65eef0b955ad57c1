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
    required property string time
    required property string note
    required property int accent
    // A ranking shows the place and the player. A history shows the note and the time instead.
    property bool ranking: true
    property bool marked: false

    height: Theme.controlSize
    topInset: 1
    bottomInset: 1

    Accessible.name: ranking ? `${index + 1}, ${score}, ${player}, ${date}`
                             : `${score}, ${note ? note + ", " : ""}${date}, ${time}`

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
        visible: root.ranking
        text: root.index + 1
        Accessible.ignored: true
    }

    Label {
        id: scoreLabel
        x: Theme.dp(root.ranking ? 40 : 10)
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
        text: root.ranking ? root.player : root.note
        wrapMode: Text.NoWrap
        elide: Text.ElideRight
        Accessible.ignored: true
    }

    Caption {
        id: dateLabel
        x: root.width - width - Theme.dp(10)
        anchors.verticalCenter: parent.verticalCenter
        text: root.ranking || root.width < Theme.dp(380) ? root.date : root.date + " · " + root.time
        Accessible.ignored: true
    }
}
