import QtQuick
import Dotcade.App
import Dotcade.Controls

Button {
    required property Settings settings

    text: qsTr("Sound")
    iconName: settings.muted ? "muted" : "sound"

    onClicked: settings.muted = !settings.muted
    Accessible.description: settings.muted ? qsTr("Off") : qsTr("On")
}
