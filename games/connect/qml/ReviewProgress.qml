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
    spacing: Theme.dp(12)

    Rectangle {
        width: parent.width
        height: Theme.dp(8)
        visible: root.working
        radius: height / 2
        color: Theme.well

        Accessible.role: Accessible.ProgressBar
        Accessible.name: count.text

        Rectangle {
            width: parent.width * root.reviewer.movesDone / Math.max(1, root.reviewer.moveCount)
            height: parent.height
            radius: parent.radius
            color: Theme.dot(Theme.Purple)
        }
    }

    Caption {
        id: count
        visible: root.working
        text: qsTr("Moves reviewed: %L1 of %L2").arg(root.reviewer.movesDone).arg(root.reviewer.moveCount)
        Accessible.ignored: true
    }

    Button {
        text: root.working ? qsTr("Cancel") : qsTr("Start again")
        onClicked: root.working ? root.reviewer.cancel() : root.restarted()
    }
}
