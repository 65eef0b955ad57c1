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
    // What follows a round that was played, in place of playing it again.
    readonly property string onward: playPage?.next.onward ?? ""
    readonly property string again: playPage?.race.on ? qsTr("Rematch") : qsTr("Play again")
    // A friend's round is first of all there to be raced.
    readonly property bool leadsToRace: resultPage !== null && page.result.uid === "" && resultPage.raceOffer !== ""

    function goOn(): void {
        if (!playPage)
            leadsToRace ? resultPage.race() : page.watch();
        else
            onward ? playPage.next.goOn() : playPage.restart();
    }

    Component.onCompleted: if (main.visible) main.forceActiveFocus()

    Button {
        id: main
        width: root.width
        visible: root.playPage ? !root.page.resultsInPlace || root.page.isLevel : root.replayable
        primary: true
        text: root.playPage ? root.onward || root.again : root.leadsToRace ? root.resultPage.raceOffer : qsTr("Replay")
        onClicked: root.goOn()
    }

    ButtonGrid {
        mostColumns: 3
        columnSpacing: root.spacing

        Button {
            visible: root.page.isLevel && root.onward !== ""
            text: root.again
            onClicked: root.playPage.restart()
        }

        Button {
            visible: root.replayable && (root.playPage !== null || root.leadsToRace)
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
            visible: root.resultPage !== null && root.resultPage.raceOffer !== "" && !root.leadsToRace
            text: root.resultPage?.raceOffer ?? ""
            onClicked: root.resultPage.race()
        }

        Button {
            visible: root.replayable && root.resultPage !== null
            text: qsTr("Play it")
            Accessible.description: qsTr("Lets you play this very round, unranked")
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
