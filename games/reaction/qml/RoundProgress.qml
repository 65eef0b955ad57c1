import QtQuick
import Dotcade.Controls
import Dotcade.Reaction

// How far the round has come, and whether it still counts. It changes only when a trial ends.
Column {
    id: root

    required property ReactionModel model
    required property real unit

    spacing: Math.round(16 * unit)

    ProgressBar {
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.round(240 * root.unit)
        height: Math.max(4, Math.round(8 * root.unit))
        value: root.model.progress
        accent: Theme.softText
        Accessible.name: qsTr("%L1% done").arg(Math.floor(100 * value))
    }

    Label {
        width: root.width
        visible: text !== ""
        text: root.model.unranked
        color: Theme.warning
        font.pixelSize: Math.max(13, Math.round(16 * root.unit))
        horizontalAlignment: Text.AlignHCenter
    }
}
