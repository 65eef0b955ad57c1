pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Connect
import Dotcade.Kit

// A move beside the coach's, and a board on which to try it again.
Section {
    id: root

    required property ReviewedMove move
    required property SecondTry secondTry
    // Whether the second try, which the cards share, is this card's.
    required property bool trying
    readonly property ReviewedMove attempt: trying ? secondTry.attempt : null
    readonly property bool playing: trying && !attempt
    readonly property ReviewedMove shown: attempt ?? move
    // Buttons to follow "Try it again".
    property alias actions: buttons.data

    signal tryBegun()
    signal tryLeft()

    title: move.title
    spacing: Theme.mediumGap

    Label {
        width: parent.width
        text: root.playing ? qsTr("Link the dots you would play now.")
                           : root.attempt ? root.secondTry.comparison : root.move.cost
        font.weight: root.attempt ? Font.DemiBold : Font.Normal
    }

    Row {
        id: boards

        readonly property real boardWidth: Math.min(Math.floor((root.bodyWidth - spacing) / 2), Theme.dp(204))

        anchors.horizontalCenter: parent.horizontalCenter
        visible: !root.playing
        spacing: Theme.dp(root.bodyWidth > Theme.dp(460) ? 48 : 16)

        PathFigure {
            width: boards.boardWidth
            caption: root.attempt ? qsTr("New move") : qsTr("Move played")
            colours: root.move.colours
            path: root.shown.played
            route: root.shown.playedRoute
        }

        PathFigure {
            width: boards.boardWidth
            caption: qsTr("Coach's move")
            colours: root.move.colours
            path: root.move.best
            route: root.move.bestRoute
        }
    }

    Label {
        width: parent.width
        visible: !root.playing
        text: qsTr("Coach: %1").arg(root.move.reason)
    }

    When {
        condition: root.playing

        FieldInput {
            id: input
            // The field has a margin of its own, so it may cover the card's.
            x: Math.round((root.bodyWidth - width) / 2)
            width: Math.min(root.width, Theme.dp(360), Window.height - Theme.dp(64) - Theme.sp(30))
            height: width
            model: root.secondTry.model
            activeFocusOnTab: true
            clip: true
            Component.onCompleted: Scrolling.follow(Window.height < Theme.sp(620) ? input : root)

            Accessible.role: Accessible.Canvas
            Accessible.name: qsTr("Practice board")

            Field {
                anchors.fill: parent
                model: root.secondTry.model
            }
        }
    }

    Flow {
        id: buttons
        width: parent.width
        spacing: Theme.smallGap

        Button {
            id: tryButton
            text: root.playing ? qsTr("Cancel") : qsTr("Try it again")
            onClicked: {
                if (root.playing) {
                    forceActiveFocus();
                    root.tryLeft();
                } else {
                    root.tryLeft();
                    root.secondTry.begin(root.move);
                    root.tryBegun();
                }
            }
            Accessible.description: root.attempt ? root.secondTry.comparison : root.title
        }
    }

    Connections {
        target: root.secondTry
        enabled: root.trying

        function onJudged(): void {
            tryButton.forceActiveFocus();
            root.scrollIntoView();
        }
    }
}
