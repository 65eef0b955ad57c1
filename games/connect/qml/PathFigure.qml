import QtQuick
import Dotcade.Controls

// A whole board with one move on it, under a caption.
Column {
    id: root

    required property string caption
    required property list<int> colours
    required property list<int> path
    property alias ringed: diagram.ringed
    // The path in words.
    required property string route
    readonly property int side: Math.sqrt(colours.length)

    spacing: Theme.tinyGap

    Accessible.role: Accessible.Graphic
    Accessible.name: caption + ". " + route

    Caption {
        width: root.width
        text: root.caption
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }

    Diagram {
        id: diagram
        anchors.horizontalCenter: parent.horizontalCenter
        columns: root.side
        spacing: 2 * Math.floor(root.width / root.side / 2)
        colours: root.colours
        path: root.path
        marked: root.path
    }
}
