import QtQuick
import Dotcade.App
import Dotcade.Kit

// Every screen gets these from the window, besides its own page.
QtObject {
    required property Navigator navigator
    required property Settings settings
    required property Notices notices
    required property CurrentPlayer player
    required property bool fullScreen

    signal toggleFullScreen()
    signal quit()

    function toggleSound(): void {
        settings.muted = !settings.muted;
        Announcer.say(settings.muted ? qsTr("Sound off") : qsTr("Sound on"));
    }
}
