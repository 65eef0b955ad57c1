pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Falling

Column {
    id: root

    required property WavesModel model

    Section {
        id: section
        title: qsTr("Your round")
        spacing: Theme.mediumGap

        Columns {
            id: feats
            mostColumns: 3
            leastColumnWidth: Theme.sp(84)
            columnSpacing: Theme.smallGap

            Repeater {
                model: root.model.feats

                Figure { widest: section.bodyWidth / feats.columns - Theme.smallGap }
            }
        }
    }
}
