pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls

ShellScreen {
    id: root

    required property UnfinishedPage page

    Sheet {
        settings: root.arcade.settings
        title: qsTr("Unfinished rounds")
        margin: root.margin
        onBack: root.arcade.back()

        Section {
            id: list
            width: parent.width
            spacing: Theme.gap

            Label {
                width: parent.width
                visible: root.page.rounds.count === 0
                text: qsTr("No round is waiting.")
                soft: true
            }

            Repeater {
                model: root.page.rounds

                Row {
                    id: row

                    required property string uid
                    required property string title
                    required property string detail

                    spacing: Theme.dp(8)

                    Column {
                        anchors.verticalCenter: parent.verticalCenter
                        width: list.bodyWidth - resume.width - discard.width - 2 * row.spacing

                        Label {
                            width: parent.width
                            text: row.title
                            font.weight: Font.DemiBold
                        }

                        Caption {
                            width: parent.width
                            text: row.detail
                        }
                    }

                    Button {
                        id: resume
                        anchors.verticalCenter: parent.verticalCenter
                        primary: true
                        text: qsTr("Continue")
                        iconName: root.narrow ? "play" : ""
                        Accessible.name: qsTr("Continue %1").arg(row.title)
                        Accessible.description: row.detail
                        onClicked: root.arcade.continueRound(row.uid)
                    }

                    Button {
                        id: discard
                        anchors.verticalCenter: parent.verticalCenter
                        text: qsTr("Discard %1").arg(row.title)
                        iconName: "delete"
                        onClicked: root.page.discard(row.uid)
                    }
                }
            }
        }
    }
}
