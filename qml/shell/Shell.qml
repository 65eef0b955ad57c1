import QtQuick
import Dotcade.App

// What every screen gets from the window, besides its own page.
QtObject {
    required property Navigator navigator
    required property Settings settings
    required property CurrentPlayer player
    required property bool hasFileDialog
    required property bool fullScreen

    signal toggleFullScreen()
}
