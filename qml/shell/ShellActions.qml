import QtQuick

// What any screen may ask of the window.
QtObject {
    property bool fullScreen: false

    signal toggleFullScreen()
    signal showHelp()
}
