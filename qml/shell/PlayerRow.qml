pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls

// One player, or the question that was asked about them.
Column {
    id: root

    required property PlayersPage page
    required property int number
    required property string name
    required property int rounds
    required property bool playing
    readonly property string roundsText: qsTr("%Ln round(s)", "", rounds)

    Row {
        visible: root.page.renaming !== root.number && root.page.removing !== root.number
        spacing: Theme.dp(6)

        Pressable {
            id: choice
            width: root.width - (root.page.players.length > 1 ? 2 : 1) * (Theme.controlSize + parent.spacing)
            height: Math.max(Theme.dp(56), words.height + Theme.dp(12))
            text: root.name
            Accessible.role: Accessible.RadioButton
            Accessible.checked: root.playing
            Accessible.name: `${root.name}, ${detail.text}`
            onClicked: root.page.choose(root.number)

            background: Rectangle {
                radius: Theme.dp(12)
                color: root.playing ? Theme.wash(Theme.Blue, 0.14) : choice.hovered || choice.down ? Theme.well : "transparent"

                FocusRing {
                    focused: choice.activeFocus
                    innerRadius: Theme.dp(12)
                }
            }

            Icon {
                x: Theme.dp(10)
                anchors.verticalCenter: parent.verticalCenter
                name: root.playing ? "check" : "player"
                color: root.playing ? Theme.text : Theme.softText
            }

            Column {
                id: words
                x: Theme.dp(44)
                anchors.verticalCenter: parent.verticalCenter
                width: choice.width - x - Theme.dp(8)

                Label {
                    width: parent.width
                    text: root.name
                    font.weight: Font.DemiBold
                    Accessible.ignored: true
                }

                Caption {
                    id: detail
                    width: parent.width
                    text: root.playing ? qsTr("Playing") + " · " + root.roundsText : root.roundsText
                    Accessible.ignored: true
                }
            }
        }

        Button {
            anchors.verticalCenter: parent.verticalCenter
            text: qsTr("Rename %1").arg(root.name)
            iconName: "edit"
            onClicked: root.page.askForName(root.number)
        }

        Button {
            anchors.verticalCenter: parent.verticalCenter
            visible: root.page.players.length > 1
            text: qsTr("Remove %1").arg(root.name)
            iconName: "delete"
            onClicked: root.page.askToRemove(root.number)
        }
    }

    When {
        condition: root.page.renaming === root.number

        NameForm {
            width: root.width
            topPadding: Theme.dp(6)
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
            spacing: Theme.dp(8)
            topPadding: spacing
            bottomPadding: spacing

            Label {
                width: root.width
                text: root.rounds > 0 ? qsTr("Remove %1 and their %Ln round(s)? This cannot be undone.", "", root.rounds).arg(root.name)
                                      : qsTr("Remove %1, who has no rounds?").arg(root.name)
                color: Theme.warning
                Accessible.role: Accessible.AlertMessage
            }

            Row {
                spacing: Theme.dp(8)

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
