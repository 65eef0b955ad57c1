import QtQuick
import Dotcade.Controls

// A group of levels has its sign on a disc of its colour. Without a sign, the disc has a star.
Disc {
    id: root

    required property string emblem
    required property int accent
    property bool muted: false

    color: muted ? Theme.well : Theme.dot(accent)

    Icon {
        anchors.centerIn: parent
        width: Math.round(root.width * 0.62)
        name: "star"
        path: root.emblem || outline(name)
        filled: root.emblem === ""
        color: root.muted ? Theme.softText : root.accent === Theme.Purple ? "white" : Theme.ink
    }
}
