import QtQuick
import Dotcade.App
import Dotcade.Controls

ShellScreen {
    id: root

    required property SharePage page
    readonly property bool hasCode: page.code !== ""

    Sheet {
        settings: root.arcade.settings
        title: qsTr("Share")
        margin: root.margin
        onBack: root.arcade.back()

        Section {
            width: parent.width
            title: root.page.summary
            spacing: Theme.dp(12)

            Label {
                width: parent.width
                text: root.hasCode ? qsTr("Send this code by chat or mail.")
                                   : qsTr("This round is too long for a message. Send it as a file.")
            }

            TextBox {
                width: parent.width
                visible: root.hasCode
                label: qsTr("Code")
                text: root.page.code
                readOnly: true
            }

            ButtonGrid {
                width: parent.width

                Button {
                    visible: root.hasCode
                    primary: true
                    text: qsTr("Copy code")
                    onClicked: root.page.copy()
                }

                Button {
                    primary: !root.hasCode
                    text: qsTr("Save as file")
                    onClicked: picker.save("dotcade-round.txt")
                }
            }

            Caption {
                width: parent.width
                text: qsTr("Whoever opens it under Scores, Your data, can watch the round and play the same seed. It holds no name: it shows that the round is consistent, not who played it.")
            }
        }
    }

    FilePicker {
        id: picker
        onPicked: file => root.page.save(file)
    }
}
