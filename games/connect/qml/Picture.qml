import QtQuick
import Dotcade.Controls

// The launcher card's picture: a loop, which draws itself anew when the card wakes up.
Item {
    id: root

    property bool animated: false
    property int links: 4

    Diagram {
        anchors.centerIn: parent
        columns: 4
        spacing: Math.min(root.width * 0.21, root.height * 0.28)
        colours: [Theme.Red, Theme.Purple, Theme.Purple, Theme.Green,
                  Theme.Blue, Theme.Purple, Theme.Purple, Theme.Yellow,
                  Theme.Yellow, Theme.Green, Theme.Red, Theme.Blue]
        path: [1, 2, 6, 5, 1]
        links: root.links
    }

    // Running to its end out of sight would draw frames on the next screen.
    onVisibleChanged: if (!visible) greeting.complete()

    NumberAnimation {
        id: greeting
        target: root
        property: "links"
        from: 0
        to: 4
        duration: 4 * Theme.quick
        running: root.animated && !Theme.reducedMotion
        alwaysRunToEnd: true
    }
}
