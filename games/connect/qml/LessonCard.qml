pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Connect

// One position on a full-size board, with the coach's words beside it in a wide window and under it in a tall one.
Card {
    id: root

    required property Reviewer reviewer
    // The height that can be seen without scrolling.
    required property real room
    readonly property SecondTry secondTry: reviewer.secondTry
    readonly property int step: secondTry.step
    readonly property bool learnt: step === SecondTry.Found || step === SecondTry.Shown
    readonly property bool wide: width > 1.25 * room
    readonly property bool spacious: wide && room > Theme.sp(420)
    readonly property real padding: spacious ? Theme.hugeGap : Theme.mediumGap
    readonly property real textX: wide ? board.width + (spacious ? Theme.smallGap : 0) : Theme.gap
    readonly property real textWidth: width - textX - (wide ? padding : textX)

    signal movesRequested()

    // Large text can make the card higher than the window. The part that has changed then stays in view.
    function follow(): void {
        const judged = step === SecondTry.Tried || step === SecondTry.Found;
        Scrolling.follow(height <= room ? root : judged ? words : board);
    }

    implicitHeight: Math.max(board.y + board.height, buttons.y + buttons.height + padding)

    Component.onCompleted: following.start()
    Accessible.role: Accessible.Grouping
    Accessible.name: reviewer.lesson < 0 ? qsTr("Second try") : qsTr("Lesson %L1 of %L2").arg(reviewer.lesson + 1).arg(reviewer.lessonCount)

    // The words need a moment to take their new height.
    Timer {
        id: following
        interval: 0
        onTriggered: root.follow()
    }

    Choice {
        id: tabs
        x: root.textX
        y: root.spacious ? root.padding : Theme.smallGap
        width: root.textWidth + Theme.dp(6)

        Repeater {
            model: root.reviewer.lessonCount

            Chip {
                required property int index
                readonly property string name: qsTr("Lesson %L1").arg(index + 1)

                text: root.textWidth >= root.reviewer.lessonCount * Theme.sp(94) ? name : (index + 1).toLocaleString(Qt.locale(), "f", 0)
                checked: index === root.reviewer.lesson
                onClicked: root.reviewer.openLesson(index)
                Accessible.name: name
            }
        }
    }

    LessonBoard {
        id: board
        x: root.wide ? 0 : Math.round((root.width - width) / 2)
        y: root.wide ? 0 : tabs.y + tabs.height
        width: Math.floor(root.wide ? Math.min(root.room, 0.55 * root.width)
                                    : Math.min(root.width, Math.max(Theme.dp(336), root.room - Theme.sp(224))))
        secondTry: root.secondTry
    }

    Column {
        id: words
        x: root.textX
        y: root.wide ? tabs.y + tabs.height + (root.spacious ? Theme.largeGap : Theme.tinyGap) : board.y + board.height
        width: root.textWidth
        spacing: root.spacious ? Theme.mediumGap : Theme.tinyGap

        Heading {
            width: words.width
            text: root.secondTry.headline
            font.pixelSize: root.spacious ? Theme.figureFont : Theme.headingFont
        }

        Label {
            width: words.width
            visible: text !== ""
            text: root.secondTry.detail
            soft: true
            font.pixelSize: root.spacious ? Theme.headingFont : Theme.smallFont
            Accessible.description: root.secondTry.routes
        }
    }

    // They stay in place as the words change, unless those need the room.
    ButtonGrid {
        id: buttons
        x: root.textX
        y: Math.max(words.y + words.height + Theme.smallGap,
                    root.wide ? board.height - height - root.padding : words.y + Theme.sp(112))
        width: root.textWidth
        mostColumns: 3

        Button {
            text: qsTr("Try again")
            enabled: root.step !== SecondTry.Trying
            onClicked: root.secondTry.tryAgain()
        }

        Button {
            id: showButton
            text: qsTr("Show me")
            primary: root.step === SecondTry.Tried
            onClicked: {
                forceActiveFocus();
                root.secondTry.showCoachsMove();
            }
            Accessible.description: qsTr("The coach plays its move on the board.")
        }

        Button {
            id: nextButton
            text: root.reviewer.hasNextLesson ? qsTr("Next") : qsTr("All moves")
            primary: root.learnt
            onClicked: root.reviewer.hasNextLesson ? root.reviewer.openLesson(root.reviewer.lesson + 1) : root.movesRequested()
        }
    }

    Connections {
        target: root.secondTry

        function onStepped(): void {
            const step = root.secondTry.step;
            if (step === SecondTry.Tried)
                showButton.forceActiveFocus();
            else if (step === SecondTry.Found)
                nextButton.forceActiveFocus();
            if (step !== SecondTry.Shown)
                following.start();
        }
    }
}
