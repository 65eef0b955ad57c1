pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Connect

Column {
    id: root

    required property ConnectModel model
    readonly property bool ready: roundReviewer.state === Reviewer.Ready
    // The move opened from the chart, and the card whose move is being tried again.
    property int opened: -1
    property Item retrying: null

    function open(index: int): void {
        if (index !== opened)
            retrying = null;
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

    Columns {
        id: overview

        readonly property real sideWidth: Math.min(columnWidth, Theme.dp(400))

        width: root.width
        visible: root.ready

        Section {
            id: scores
            width: overview.columns > 1 ? overview.sideWidth : root.width
            height: overview.columns > 1 ? Math.max(implicitHeight, losses.implicitHeight) : implicitHeight
            title: qsTr("Against the coach")

            Grid {
                columns: 2
                rowSpacing: Theme.dp(12)

                Repeater {
                    model: roundReviewer.figures

                    Figure { width: scores.bodyWidth / 2 }
                }
            }

            Caption {
                width: parent.width
                text: qsTr("The coach played %Ln move(s) from the same seed.", "", roundReviewer.moveCount)
            }
        }

        Section {
            id: losses
            width: overview.columns > 1 ? root.width - overview.sideWidth - overview.spacing : root.width
            height: overview.columns > 1 ? scores.height : implicitHeight
            title: qsTr("Expected points given away")
            subtitle: qsTr("A dot marks a mistake. Press a bar to open its move.")

            LossChart {
                id: chart
                width: parent.width
                height: Theme.dp(160)
                reviewer: roundReviewer
                onOpened: index => root.open(index)
            }
        }
    }

    When {
        condition: root.opened >= 0

        MoveCard {
            id: openedCard

            function step(by: int): void {
                chart.pick(root.opened + by);
                root.open(chart.current);
            }

            width: root.width
            move: roundReviewer.move(root.opened)
            retry: roundReviewer.retry
            retrying: root.retrying === openedCard
            onRetryBegun: root.retrying = openedCard
            onRetryLeft: root.retrying = null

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
        visible: mistakes.count > 0
        text: qsTr("Costliest mistakes")
    }

    Grid {
        id: cards
        columns: root.width >= Theme.dp(860) ? Math.max(1, mistakes.count) : 1
        spacing: Theme.gap

        Repeater {
            id: mistakes
            model: roundReviewer.costliest

            MoveCard {
                id: card

                required property int modelData

                width: Math.floor((root.width + cards.spacing) / cards.columns - cards.spacing)
                move: roundReviewer.move(modelData)
                retry: roundReviewer.retry
                retrying: root.retrying === card
                onRetryBegun: root.retrying = card
                onRetryLeft: root.retrying = null
            }
        }
    }
}
