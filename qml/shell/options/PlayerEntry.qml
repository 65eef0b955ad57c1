pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dotcade.App
import Dotcade.Controls
import Dotcade.Kit

// One player, or the question that was asked about them.
Column {
    id: root

    required property PlayersPage page
    // These three come from a PlayerRow.
    required property int number
    required property string name
    required property int rounds
    required property int designs
    required property bool playing
    readonly property string detail: (playing ? qsTr("Playing") + " · " : "") + qsTr("%Ln round(s)", "", rounds)

    GridLayout {
        id: row
        width: root.width
        columns: width < Theme.sp(240) ? 2 : 3
        visible: root.page.renaming !== root.number && root.page.removing !== root.number
        columnSpacing: Theme.smallGap

        ListButton {
            Layout.columnSpan: row.columns === 2 ? 2 : 1
            Layout.fillWidth: true
            verticalPadding: Theme.smallGap
            restColor: root.playing ? Theme.wash(Theme.Blue, 0.14) : "transparent"
            text: root.name
            Accessible.role: Accessible.RadioButton
            Accessible.checked: root.playing
            Accessible.name: `${root.name}, ${root.detail}`
            onClicked: root.page.choose(root.number)

            contentItem: RowLayout {
                spacing: Theme.smallGap

                Icon {
                    name: root.playing ? "check" : "player"
                    color: root.playing ? Theme.text : Theme.softText
                }

                TwoLines {
                    title: root.name
                    detail: root.detail
                }
            }
        }

        Button {
            Layout.alignment: Qt.AlignRight
            text: qsTr("Rename %1").arg(root.name)
            iconName: "edit"
            onClicked: root.page.askForName(root.number)
        }

        Button {
            visible: root.page.players.count > 1
            text: qsTr("Remove %1").arg(root.name)
            iconName: "delete"
            onClicked: root.page.askToRemove(root.number)
        }
    }

    When {
        condition: root.page.renaming === root.number

        NameForm {
            width: root.width
            topPadding: Theme.smallGap
            bottomPadding: topPadding
            label: qsTr("New name")
            action: qsTr("Save")
            name: root.name
            longest: root.page.longestName
            refusal: root.page.refusal
            cancellable: true
            onSubmitted: root.page.rename(name)
            onCancelled: root.page.cancel()
            Component.onCompleted: edit()
        }
    }

    When {
        condition: root.page.removing === root.number

        Column {
            spacing: Theme.smallGap
            topPadding: spacing
            bottomPadding: spacing

            Label {
                width: root.width
                text: (root.rounds > 0 ? qsTr("Remove %1 and their %Ln round(s)? This cannot be undone.", "", root.rounds).arg(root.name)
                                       : qsTr("Remove %1, who has no rounds?").arg(root.name))
                      + (root.designs > 0 ? " " + qsTr("Their %Ln puzzle(s) will be deleted too.", "", root.designs) : "")
                color: Theme.warning
                Component.onCompleted: Announcer.say(plainText)
            }

            ButtonGrid {
                width: root.width

                Button {
                    primary: true
                    text: qsTr("Cancel")
                    onClicked: root.page.cancel()
                    Component.onCompleted: forceActiveFocus()
                }

                Button {
                    text: qsTr("Remove")
                    onClicked: root.page.remove()
                }
            }
        }
    }
}
