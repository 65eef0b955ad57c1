import QtQuick

// The baseline: a reaction timer that runs from the change of state to the press handler.
// Its window, box and start button lie where the game's do.
Window {
    id: root

    property real shownAt: 0

    width: 960
    height: 680
    visible: true

    Timer {
        id: wait
        interval: 1000
        onTriggered: {
            box.visible = true;
            root.shownAt = Date.now();
        }
    }

    Rectangle {
        x: 508
        y: 524
        width: 240
        height: 52
        color: "gray"

        MouseArea {
            anchors.fill: parent
            onClicked: wait.start()
        }
    }

    Rectangle {
        id: box
        x: 508
        y: 220
        width: 240
        height: 240
        color: "green"
        visible: false

        MouseArea {
            anchors.fill: parent
            onPressed: console.log(`reading ${Date.now() - root.shownAt}`)
            onReleased: box.visible = false
        }
    }
}
