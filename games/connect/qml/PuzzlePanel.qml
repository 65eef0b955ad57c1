import QtQuick
import Dotcade.Controls
import Dotcade.Connect

// Undo, Restart and Hint, under the hint's answer or the reason why the position is lost.
Column {
    id: root

    required property PuzzleModel model
    readonly property string message: model.hint.reason || model.loss || model.doubt

    visible: !model.round.spectating
    spacing: Theme.smallGap

    Label {
        id: words
        width: root.width
        height: Theme.dp(14) + Theme.sp(28)
        verticalAlignment: Text.AlignBottom
        text: root.message || (root.model.assisted ? qsTr("One star this time. Finish, then play again for three.") : qsTr("With a hint, a solution earns one star."))
        color: !root.message ? Theme.softText : root.model.hint.reason ? Theme.text : Theme.warning
        font.pixelSize: root.message ? Theme.bodyFont : Theme.smallFont
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.crampedFont
        Accessible.name: root.model.hint.spoken || plainText
    }

    Columns {
        columns: 3
        columnSpacing: Theme.tinyGap

        Button {
            horizontalPadding: Theme.tinyGap
            enabled: root.model.canUndo
            primary: root.model.loss !== ""
            text: qsTr("Undo")
            onClicked: root.model.undo()
        }

        Button {
            horizontalPadding: Theme.tinyGap
            enabled: root.model.canRestart
            text: qsTr("Restart")
            onClicked: root.model.startOver()
        }

        Button {
            id: hint
            horizontalPadding: Theme.tinyGap
            enabled: root.model.round.interactive
            text: qsTr("Hint")
            onClicked: root.model.askForHint()
            Accessible.description: words.Accessible.name
        }
    }

    Shortcut {
        sequence: "H"
        enabled: hint.enabled
        onActivated: root.model.askForHint()
    }
}
