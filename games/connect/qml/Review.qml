pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dotcade.Controls
import Dotcade.Connect

Column {
    id: root

    required property ConnectModel model
    readonly property bool ready: roundReviewer.state === Reviewer.Ready
    // The move opened from the chart, and the card whose move is being tried again.
    property int opened: -1
    property Item trying: null

    function open(index: int): void {
        if (index !== opened)
            trying = null;
        opened = index;
    }

    spacing: Theme.gap

    Component.onCompleted: roundReviewer.start(model)

    Reviewer { id: roundReviewer }

    ReviewProgress {
        width: root.width
        visible: !root.ready
        reviewer: roundReviewer
        onRestarted: roundReviewer.start(root.model)
    }

    GridLayout {
        width: root.width
        visible: root.ready
        columns: width >= Theme.sp(720) ? 2 : 1
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        Section {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 4
            title: qsTr("Against the coach")

            Columns {
                leastColumnWidth: Theme.sp(120)
                rowSpacing: Theme.mediumGap

                Repeater {
                    model: roundReviewer.figures

                    Figure {}
                }
            }

            Caption {
                width: parent.width
                text: qsTr("The coach played %Ln move(s) from the same seed.", "", roundReviewer.moveCount)
            }
        }

        Section {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 5
            title: qsTr("Expected points given away")
            subtitle: qsTr("A dot marks a mistake. Press a bar to open its move.")

            LossChart {
                id: chart
                height: Theme.dp(120) + Theme.sp(40)
                model: roundReviewer.losses
                onOpened: index => root.open(index)
            }
        }
    }

    When {
        condition: root.opened >= 0

        MoveCard {
            id: openedCard

            function step(by: int): void {
                chart.model.pick(root.opened + by);
                root.open(chart.current);
            }

            width: root.width
            move: roundReviewer.move(root.opened)
            secondTry: roundReviewer.secondTry
            trying: root.trying === openedCard
            onTryBegun: root.trying = openedCard
            onTryLeft: root.trying = null

            Connections {
                target: chart
                function onChosen(): void { openedCard.scrollIntoView(); }
            }

            actions: [
                Button {
                    text: qsTr("Previous move")
                    iconName: "back"
                    onClicked: openedCard.step(-1)
                },
                Button {
                    text: qsTr("Next move")
                    iconName: "forward"
                    onClicked: openedCard.step(1)
                }
            ]
        }
    }

    Section {
        width: root.width
        visible: root.ready && mistakes.count === 0
        title: qsTr("No mistakes")

        Label {
            width: parent.width
            text: qsTr("The coach found no move that was clearly worse than its own.")
        }
    }

    Heading {
        width: root.width
        visible: mistakes.count > 0
        text: qsTr("Costliest mistakes")
    }

    Columns {
        columns: root.width >= Theme.sp(860) ? 3 : 1

        Repeater {
            id: mistakes
            model: roundReviewer.costliest

            MoveCard {
                id: card

                required property int modelData

                move: roundReviewer.move(modelData)
                secondTry: roundReviewer.secondTry
                trying: root.trying === card
                onTryBegun: root.trying = card
                onTryLeft: root.trying = null
            }
        }
    }
}
