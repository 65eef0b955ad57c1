import QtQuick
import Dotcade.Controls
import Dotcade.Connect

// Says what the judge makes of the board. Its text shrinks to its size, so that the board never moves.
Item {
    id: root

    required property PuzzleEditor model
    readonly property int finding: model.judge.finding

    Icon {
        id: mark
        y: Math.round((title.height - height) / 2)
        name: root.finding === Judge.Proved ? "check" : root.finding === Judge.Unsolvable ? "close" : root.finding === Judge.NoPuzzle ? "edit" : "help"
        color: root.finding === Judge.Unsolvable ? Theme.warning : Theme.text
    }

    Heading {
        id: title
        anchors { left: mark.right; right: parent.right; leftMargin: Theme.smallGap }
        height: Theme.dp(14) + Theme.sp(14)
        text: root.model.judge.title
        color: mark.color
        font.pixelSize: Theme.smallTitleFont
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.crampedFont
        verticalAlignment: Text.AlignVCenter
    }

    Label {
        anchors { top: title.bottom; bottom: parent.bottom; left: parent.left; right: parent.right; topMargin: Theme.hairGap }
        visible: text !== ""
        text: root.model.remark || root.model.judge.detail
        soft: root.model.remark === ""
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.crampedFont
    }
}
