import QtQuick
import Dotcade.Controls
import Dotcade.Reaction

// How far the round has come, and whether it still counts. It changes only when a trial ends.
Column {
    id: root

    required property ReactionModel model
    required property real unit

    spacing: Math.round(16 * unit)

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.round(240 * root.unit)
        height: Math.max(4, Math.round(8 * root.unit))
        radius: height / 2
        color: Theme.well

        Accessible.role: Accessible.ProgressBar
        Accessible.name: qsTr("%L1% done").arg(Math.floor(100 * root.model.progress))

        Rectangle {
            width: Math.round(parent.width * root.model.progress)
            height: parent.height
            radius: parent.radius
            color: Theme.softText
        }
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
