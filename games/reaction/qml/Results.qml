pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Reaction

Column {
    id: root

    required property ReactionModel model
    readonly property RoundReport report: model.report
    readonly property UsualRange usualRange: model.usualRange
    readonly property bool fitsAsBars: report.marks.count <= 12

    spacing: Theme.gap

    Section {
        width: root.width
        visible: root.report.alertness !== ""

        Heading {
            width: parent.width
            text: root.report.alertness
        }
    }

    Section {
        id: trials
        width: root.width
        title: qsTr("This round")
        subtitle: root.report.headline

        Repeater {
            model: root.fitsAsBars ? root.report.marks : 0

            TrialBar {
                width: trials.bodyWidth
                slowest: root.report.slowest
            }
        }

        Timeline {
            visible: !root.fitsAsBars
            report: root.report
            usualRange: root.usualRange
        }

        Caption {
            width: parent.width
            visible: !root.fitsAsBars
            text: root.usualRange.known
                  ? qsTr("Dots are times in ms, rings are off the scale, crosses are errors. The band is your usual range.")
                  : qsTr("Dots are times in ms, rings are off the scale, crosses are errors.")
        }

        Label {
            width: parent.width
            topPadding: Theme.tinyGap
            visible: root.usualRange.known
            text: root.usualRange.text
            font.weight: Font.DemiBold
        }

        Caption {
            width: parent.width
            visible: text !== ""
            text: root.usualRange.note
        }
    }

    Section {
        width: root.width
        visible: !root.fitsAsBars && root.report.slowest > 0
        title: qsTr("How your times spread")

        BarChart {
            height: Theme.dp(110) + Theme.sp(40)
            model: root.report.spread
            accent: Theme.Green
        }
    }

    Section {
        width: root.width
        title: qsTr("In figures")
        subtitle: root.report.scoring
        spacing: Theme.gap

        Columns {
            mostColumns: 3
            leastColumnWidth: Theme.sp(140)

            Repeater {
                model: root.report.figures

                Figure {
                    id: figure

                    required property string note

                    size: Theme.smallTitleFont

                    Caption {
                        width: figure.width
                        text: figure.note
                    }
                }
            }
        }

        Caption {
            width: parent.width
            text: qsTr("This is a game, not a medical test. Your device adds a delay that software cannot see.")
        }
    }
}
