import QtQuick
import Dotcade.Controls
import Dotcade.Connect

// How far the review has come, and the way to stop it or start it anew.
Section {
    id: root

    required property Reviewer reviewer
    readonly property bool working: reviewer.state === Reviewer.Working

    signal restarted()

    title: working ? qsTr("The coach is going through the round") : qsTr("Review cancelled")
    spacing: Theme.mediumGap

    ProgressBar {
        width: parent.width
        visible: root.working
        share: root.reviewer.movesDone / Math.max(1, root.reviewer.moveCount)
        accent: Theme.dot(Theme.Purple)
        Accessible.name: count.plainText
    }

    Caption {
        id: count
        width: parent.width
        visible: root.working
        text: qsTr("Moves reviewed: %L1 of %L2").arg(root.reviewer.movesDone).arg(root.reviewer.moveCount)
        Accessible.ignored: true
    }

    Button {
        text: root.working ? qsTr("Cancel") : qsTr("Start again")
        onClicked: root.working ? root.reviewer.cancel() : root.restarted()
    }
}
