pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

Sheet {
    id: root

    required property UnfinishedPage page

    title: qsTr("Unfinished rounds")
    maximumWidth: Theme.sp(720)

    Section {
        id: list

        Label {
            width: parent.width
            text: root.page.rounds.count > 0 ? qsTr("Press a round to continue it.") : qsTr("No round is waiting.")
            soft: true
        }

        Repeater {
            model: root.page.rounds

            RowLayout {
                id: row

                required property string key
                required property string title
                required property string detail
                required property string score

                width: list.bodyWidth

                ScoreButton {
                    Layout.fillWidth: true
                    key: row.key
                    title: row.title
                    detail: row.detail
                    score: row.score
                    accent: Theme.Blue
                    Accessible.name: qsTr("Continue %1").arg(title)
                    Accessible.description: `${score}, ${detail}`
                    onClicked: root.shell.navigator.show(Navigator.Continue, key)
                }

                Button {
                    text: qsTr("Discard %1").arg(row.title)
                    iconName: "delete"
                    onClicked: root.page.discard(row.key)
                }
            }
        }
    }
}
