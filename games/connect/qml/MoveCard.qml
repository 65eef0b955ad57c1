pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Connect

// The open move beside the coach's.
Section {
    id: root

    required property MoveList moves
    // Null until the review is ready.
    readonly property ReviewedMove move: moves.opened

    signal tryRequested()

    function step(by: int): void {
        moves.open(move.index + by);
        Scrolling.follow(height <= Scrolling.roomFor(root) ? root : buttons);
    }

    title: move?.title ?? ""
    spacing: Theme.mediumGap

    Label {
        width: parent.width
        text: root.move?.verdict ?? ""
    }

    Row {
        id: boards

        readonly property real boardWidth: Math.min(Math.floor((root.bodyWidth - spacing) / 2), Theme.dp(204))

        anchors.horizontalCenter: parent.horizontalCenter
        spacing: Theme.dp(root.bodyWidth > Theme.dp(460) ? 48 : 16)

        When {
            condition: root.move !== null

            PathFigure {
                width: boards.boardWidth
                caption: qsTr("Move played")
                colours: root.move.colours
                path: root.move.played
                route: root.move.playedRoute
            }
        }

        When {
            condition: root.move !== null

            PathFigure {
                width: boards.boardWidth
                caption: qsTr("Coach's move")
                colours: root.move.colours
                path: root.move.best
                ringed: root.move.ringed
                route: root.move.bestRoute
            }
        }
    }

    // With room for its longest form, so that the buttons stay under the pointer from move to move.
    Label {
        width: parent.width
        height: Math.max(implicitHeight, Theme.sp(root.bodyWidth < Theme.sp(360) ? 60 : 40))
        text: qsTr("Coach: %1").arg(root.move?.reason ?? "")
    }

    Flow {
        id: buttons
        width: parent.width
        spacing: Theme.smallGap

        Button {
            text: qsTr("Previous move")
            iconName: "back"
            onClicked: root.step(-1)
            Accessible.description: root.title
        }

        Button {
            text: qsTr("Next move")
            iconName: "forward"
            onClicked: root.step(1)
            Accessible.description: root.title
        }

        Button {
            text: qsTr("Try this position")
            onClicked: root.tryRequested()
            Accessible.description: root.title
        }
    }
}
