pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dotcade.Controls
import Dotcade.Connect

// The review's second layer: a chart of the moves, and the one that is open.
Columns {
    id: root

    required property MoveList moves

    signal tryRequested()

    function enter(): void {
        chart.forceActiveFocus();
        Scrolling.follow(root);
    }

    leastColumnWidth: Theme.sp(400)

    Section {
        title: qsTr("Move by move")

        Caption {
            width: parent.width
            text: qsTr("A tall bar means that there was a much better move, and a dot marks a mistake. Press a bar to see its move.")
        }

        LossChart {
            id: chart
            height: Theme.dp(120) + Theme.sp(40)
            moves: root.moves
            onActiveFocusChanged: if (activeFocus) Scrolling.follow(root.height <= Scrolling.roomFor(root) ? root : chart)
            onChosen: card.scrollIntoView()
        }

        RowLayout {
            width: parent.width
            visible: root.moves.stretch !== ""

            Button {
                text: qsTr("Earlier moves")
                iconName: "back"
                onClicked: root.moves.turn(-1)
                Accessible.description: root.moves.stretch
            }

            Label {
                Layout.fillWidth: true
                text: root.moves.stretch
                horizontalAlignment: Text.AlignHCenter
            }

            Button {
                text: qsTr("Later moves")
                iconName: "forward"
                onClicked: root.moves.turn(1)
                Accessible.description: root.moves.stretch
            }
        }
    }

    MoveCard {
        id: card
        moves: root.moves
        onTryRequested: root.tryRequested()
    }
}
