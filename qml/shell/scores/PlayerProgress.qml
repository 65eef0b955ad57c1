pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

// The current player's totals and charts in one mode.
ScrollArea {
    id: root

    required property TablePage page
    required property Shell shell
    readonly property bool hasCharts: page.progress.points.count > 0

    spacing: Theme.mediumGap

    Section {
        title: root.shell.player.name ? qsTr("Progress of %1").arg(root.shell.player.name) : qsTr("Your progress")
        subtitle: root.page.totals

        Choice {
            width: parent.width
            visible: root.page.devices.length > 1

            Repeater {
                model: root.page.devices

                Chip {
                    required property int index
                    required property string modelData

                    text: modelData
                    checked: index === root.page.device
                    onClicked: root.page.device = index
                }
            }
        }

        Columns {
            mostColumns: 3
            leastColumnWidth: Theme.sp(96)
            columnSpacing: 0

            Repeater {
                model: root.page.figures

                Figure { size: Theme.smallTitleFont }
            }
        }

        ProgressChart {
            height: Theme.dp(136) + Theme.sp(40)
            visible: root.hasCharts
            model: root.page.progress
            accent: root.page.game.accent
        }

        Caption {
            width: parent.width
            text: root.hasCharts ? root.page.progress.summary : qsTr("The charts begin with your first ranked round.")
        }

        Button {
            visible: !root.hasCharts
            primary: true
            text: qsTr("Play")
            onClicked: root.shell.navigator.show(Navigator.Play, root.page.mode, root.page.game)
        }
    }

    Section {
        visible: root.hasCharts
        title: qsTr("Spread")
        subtitle: root.page.spread.summary

        BarChart {
            height: Theme.dp(72) + Theme.sp(40)
            model: root.page.spread
            summary: qsTr("Spread of scores. %1").arg(model.summary)
            accent: root.page.game.accent
        }
    }
}
