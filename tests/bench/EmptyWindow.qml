import QtQuick

// The least that a Qt Quick program can show.
Window {
    width: 960
    height: 680
    visible: true

    Text {
        anchors.centerIn: parent
        text: "Empty"
        font.pixelSize: 96
    }
}
