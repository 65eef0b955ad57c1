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
        share: root.model.progress
        accent: Theme.softText
        Accessible.name: qsTr("%L1% done").arg(Math.floor(100 * share))
    }

    FieldLabel {
        width: root.width
        height: Math.round(76 * unit)
        visible: text !== ""
        text: root.model.unranked
        color: Theme.warning
        unit: root.unit
        size: 16
        verticalAlignment: Text.AlignTop
    }
}
