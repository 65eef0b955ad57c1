pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Connect

// The lessons come first. Every move stays out of sight until it is asked for, since it would give them away.
Column {
    id: root

    required property ConnectModel model
    readonly property bool ready: roundReviewer.state === Reviewer.Ready
    readonly property bool clean: ready && roundReviewer.lessonCount === 0
    property bool movesWanted: false

    function showMoves(): void {
        movesWanted = true;
        (everyMove.itemAt(0) as EveryMove).enter();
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

    Section {
        width: root.width
        visible: root.clean
        title: qsTr("No mistakes")

        Label {
            width: parent.width
            text: qsTr("The coach found no move that was clearly worse than its own.")
        }
    }

    When {
        condition: roundReviewer.secondTry.step !== SecondTry.Closed

        LessonCard {
            width: root.width
            reviewer: roundReviewer
            room: Scrolling.roomFor(root)
            onMovesRequested: root.showMoves()
        }
    }

    Section {
        width: root.width
        visible: root.ready
        title: qsTr("Against the coach")
        subtitle: qsTr("The coach played %Ln move(s) from the same start.", "", roundReviewer.moveCount)
        spacing: Theme.mediumGap

        Columns {
            leastColumnWidth: Theme.sp(120)
            mostColumns: width >= 4 * (leastColumnWidth + columnSpacing) ? 4 : 2
            rowSpacing: Theme.mediumGap

            Repeater {
                model: roundReviewer.figures

                Figure {}
            }
        }

        Button {
            width: Math.min(implicitWidth, parent.width)
            visible: !everyMove.condition
            text: qsTr("Show every move")
            onClicked: root.showMoves()
        }
    }

    When {
        id: everyMove
        condition: root.movesWanted || root.clean

        EveryMove {
            width: root.width
            moves: roundReviewer.moves
            onTryRequested: roundReviewer.tryOpenedMove()
        }
    }
}
