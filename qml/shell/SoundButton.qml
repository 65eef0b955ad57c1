import QtQuick
import Dotcade.Controls

Button {
    required property Shell shell

    text: qsTr("Sound")
    iconName: shell.settings.muted ? "muted" : "sound"

    onClicked: shell.toggleSound()
    Accessible.description: shell.settings.muted ? qsTr("Off") : qsTr("On")
}
