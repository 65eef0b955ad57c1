import QtQuick
import QtQuick.Layouts
import Dotcade.Controls

// A stored round in a list. Its owner opens the round when it is clicked.
ListButton {
    id: root

    // These come from a RoundRow.
    required property int index
    required property string uid
    required property string score
    required property string player
    required property string date
    required property string time
    required property string note
    required property int accent
    // A ranking shows the place and the player. A history shows the note and the time instead.
    property bool ranking: true
    property bool marked: false
    readonly property bool stacked: width < Theme.sp(260)

    topInset: 1
    bottomInset: 1
    restColor: marked ? Theme.wash(accent, 0.14) : "transparent"

    Accessible.name: ranking ? `${index + 1}, ${score}, ${player}, ${date}`
                             : `${score}, ${note ? note + ", " : ""}${date}, ${time}`

    contentItem: GridLayout {
        columns: root.stacked ? (root.ranking ? 2 : 1) : 4
        columnSpacing: Theme.smallGap
        rowSpacing: 0

        Caption {
            Layout.minimumWidth: Theme.sp(24)
            Layout.rowSpan: root.stacked ? 3 : 1
            visible: root.ranking
            text: root.index + 1
            Accessible.ignored: true
        }

        Label {
            Layout.minimumWidth: Theme.sp(60)
            text: root.score
            font.weight: Font.Bold
        }

        Caption {
            Layout.fillWidth: true
            visible: !root.stacked || text !== ""
            text: root.ranking ? root.player : root.note
            wrapMode: Text.NoWrap
            elide: Text.ElideRight
            Accessible.ignored: true
        }

        Caption {
            visible: root.uid !== ""
            text: root.ranking || root.width < Theme.sp(380) ? root.date : root.date + " · " + root.time
            Accessible.ignored: true
        }
    }
}
