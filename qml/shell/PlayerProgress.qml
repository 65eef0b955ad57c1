pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls

// The current player's totals and charts in one mode.
Column {
    id: root

    required property TablePage page
    required property Arcade arcade
    readonly property bool hasCharts: page.progress.rounds > 0

    spacing: Theme.dp(12)

    Section {
        id: progress
        width: root.width
        title: root.arcade.player.name ? qsTr("Progress of %1").arg(root.arcade.player.name) : qsTr("Your progress")
        subtitle: root.page.totals

        Choice {
            width: parent.width
            visible: root.page.devices.length > 1
            options: root.page.devices
            current: root.page.device
            onChosen: option => root.page.chooseDevice(option)
        }

        Flow {
            width: parent.width
            bottomPadding: Theme.dp(6)

            Repeater {
                model: root.page.figures

                Figure {
                    required property var modelData

                    width: Math.max(implicitWidth + Theme.dp(8), Math.floor(progress.bodyWidth / 3))
                    label: modelData.label
                    value: modelData.value
                    size: Theme.dp(22)
                }
            }
        }

        ProgressChart {
            height: Theme.dp(176)
            visible: root.hasCharts
            chart: root.page.progress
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
            onClicked: root.arcade.play(root.page.game, root.page.mode)
        }
    }

    Section {
        width: root.width
        visible: root.hasCharts
        title: qsTr("Spread")
        subtitle: root.page.spread.summary

        BarChart {
            width: parent.width
            height: Theme.dp(112)
            points: root.page.spread.points
            usual: root.page.spread.usual
            start: root.page.spread.start
            end: root.page.spread.end
            summary: qsTr("Spread of scores. %1").arg(root.page.spread.summary)
            accent: root.page.game.accent
        }
    }
}
