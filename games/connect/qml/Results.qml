import QtQuick
import Dotcade.Controls
import Dotcade.Connect

Column {
    id: root

    required property ConnectModel model

    spacing: Theme.gap

    Section {
        width: root.width
        title: qsTr("This round")

        Columns {
            leastColumnWidth: Theme.sp(120)
            mostColumns: 3
            rowSpacing: Theme.mediumGap

            Repeater {
                model: root.model.summary.figures

                Figure {}
            }
        }
    }

    Section {
        width: root.width
        visible: root.model.summary.moves.points.count > 0
        title: qsTr("Move by move")
        subtitle: qsTr("Points; a dot marks a loop")

        BarChart {
            height: Theme.dp(120) + Theme.sp(40)
            model: root.model.summary.moves
            accent: Theme.Purple
        }
    }
}
