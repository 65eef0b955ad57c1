pragma ComponentBehavior: Bound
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

        Grid {
            id: figures
            width: parent.width
            columns: width < Theme.dp(400) ? 2 : 3
            rowSpacing: Theme.dp(12)

            Repeater {
                model: root.model.summary.figures

                Figure { width: figures.width / figures.columns }
            }
        }
    }

    Section {
        width: root.width
        visible: chart.points.length > 0
        title: qsTr("Move by move")
        subtitle: qsTr("Points; a dot marks a loop")

        MoveChart {
            id: chart
            width: parent.width
            roundSummary: root.model.summary
        }
    }
}
