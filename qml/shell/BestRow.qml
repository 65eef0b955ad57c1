import QtQuick
import Dotcade.Controls

// A score under a name, such as its mode's, which leads to more about it.
Pressable {
    id: root

    required property string score
    required property string date
    required property int accent

    implicitHeight: Theme.dp(56)

    Accessible.name: score ? `${text}, ${score}, ${date}` : `${text}, ${detail.text}`

    background: Rectangle {
        radius: Theme.dp(12)
        color: root.hovered || root.down ? Theme.well : root.score ? Theme.wash(root.accent, 0.1) : "transparent"

        FocusRing {
            focused: root.activeFocus
            innerRadius: Theme.dp(12)
        }
    }

    Column {
        x: Theme.dp(12)
        anchors.verticalCenter: parent.verticalCenter
        width: scoreLabel.x - x - Theme.dp(8)

        Label {
            width: parent.width
            text: root.text
            wrapMode: Text.NoWrap
            elide: Text.ElideRight
            font.weight: Font.DemiBold
            Accessible.ignored: true
        }

        Caption {
            id: detail
            width: parent.width
            wrapMode: Text.NoWrap
            elide: Text.ElideRight
            text: root.date || qsTr("No best score yet")
            font.pixelSize: Theme.dp(13)
            Accessible.ignored: true
        }
    }

    Label {
        id: scoreLabel
        anchors.right: arrow.left
        anchors.verticalCenter: parent.verticalCenter
        visible: root.score !== ""
        text: root.score
        font.pixelSize: Theme.dp(20)
        font.weight: Font.Bold
    }

    Icon {
        id: arrow
        x: root.width - width - Theme.dp(4)
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.dp(18)
        name: "forward"
        color: Theme.softText
    }
}
