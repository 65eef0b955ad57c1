import QtQuick
import Dotcade.App
import Dotcade.Controls

// What can be done with a finished round.
Column {
    id: root

    required property RoundPage page
    required property bool spacious
    readonly property Session session: page as Session
    readonly property Recap recap: page as Recap
    readonly property bool replayable: page.hasRound && page.result.score !== ""

    spacing: Theme.dp(spacious ? 8 : 4)

    Component.onCompleted: if (main.visible) main.forceActiveFocus()

    Button {
        id: main
        width: root.width
        visible: root.session ? !root.page.resultsInPlace : root.replayable
        primary: true
        text: root.session ? qsTr("Play again") : qsTr("Replay")
        onClicked: root.session ? root.session.restart() : root.page.watch()
    }

    ButtonGrid {
        width: root.width
        mostColumns: 3
        spacing: root.spacing

        Button {
            visible: root.replayable && root.session !== null
            text: qsTr("Replay")
            onClicked: root.page.watch()
        }

        Button {
            visible: root.replayable
            text: qsTr("Share")
            onClicked: root.page.share()
        }

        Button {
            visible: root.replayable && String(root.page.game.view("Review")) !== ""
            text: qsTr("Review")
            onClicked: root.page.review()
        }

        Button {
            visible: root.replayable && root.page.hasTrials
            text: qsTr("Export")
            Accessible.description: qsTr("Saves the trials as CSV")
            onClicked: picker.save("dotcade-trials.csv")
        }

        Button {
            visible: root.replayable && root.recap !== null
            text: qsTr("Play it")
            Accessible.description: qsTr("Plays the same seed, unranked")
            onClicked: root.page.playSameSeed()
        }

        Button {
            visible: root.recap !== null && root.page.result.uid !== ""
            text: qsTr("Delete")
            onClicked: root.recap.remove()
        }
    }

    FilePicker {
        id: picker
        onPicked: file => root.page.exportTrials(file)
    }
}
