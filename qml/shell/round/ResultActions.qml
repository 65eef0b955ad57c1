import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

// What can be done with a finished round.
Column {
    id: root

    required property RoundPage page
    required property Shell shell
    readonly property PlayPage playPage: page as PlayPage
    readonly property ResultPage resultPage: page as ResultPage
    readonly property bool replayable: page.hasRound && page.result.score !== ""

    Component.onCompleted: if (main.visible) main.forceActiveFocus()

    Button {
        id: main
        width: root.width
        visible: root.playPage ? !root.page.resultsInPlace : root.replayable
        primary: true
        text: root.playPage ? qsTr("Play again") : qsTr("Replay")
        onClicked: root.playPage ? root.playPage.restart() : root.page.watch()
    }

    ButtonGrid {
        mostColumns: 3
        columnSpacing: root.spacing

        Button {
            visible: root.replayable && root.playPage !== null
            text: qsTr("Replay")
            onClicked: root.page.watch()
        }

        Button {
            visible: root.replayable
            text: qsTr("Share")
            onClicked: root.page.share()
        }

        Button {
            visible: root.replayable && String(root.page.view("Review")) !== ""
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
            visible: root.replayable && root.resultPage !== null
            text: qsTr("Play it")
            Accessible.description: qsTr("Plays the same seed, unranked")
            onClicked: root.page.playSameSeed()
        }

        Button {
            visible: root.resultPage !== null && root.page.result.uid !== ""
            text: qsTr("Delete")
            onClicked: root.resultPage.remove()
        }
    }

    FilePicker {
        id: picker
        shell: root.shell
        onPicked: file => root.page.exportTrials(file)
    }
}
