pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Falling

Column {
    id: root

    required property FallingModel model
    readonly property AimReport report: model.report

    spacing: Theme.gap

    Section {
        width: root.width
        title: qsTr("Your aim")
        subtitle: root.report.summary

        Grid {
            id: aim
            width: parent.width
            columns: width < Theme.dp(200) + Theme.sp(200) ? 1 : 2
            columnSpacing: Theme.largeGap
            rowSpacing: Theme.mediumGap
            horizontalItemAlignment: Grid.AlignHCenter
            verticalItemAlignment: Grid.AlignVCenter

            AimPlot {
                id: plot
                presses: root.report.presses
            }

            Column {
                width: aim.columns === 1 ? aim.width : aim.width - plot.width - aim.columnSpacing
                spacing: Theme.smallGap

                Label {
                    width: parent.width
                    text: root.report.finding
                    font.weight: Font.DemiBold
                }

                Label {
                    width: parent.width
                    text: root.report.advice
                    font.pixelSize: Theme.buttonFont
                }

                Caption {
                    width: parent.width
                    text: qsTr("The disc is the dot you aimed at. Filled marks are hits, rings are misses.")
                }
            }
        }
    }

    Section {
        id: sizes
        width: root.width
        title: qsTr("By dot size")

        Repeater {
            model: root.report.sizes

            SizeBar { width: sizes.bodyWidth }
        }
    }
}
