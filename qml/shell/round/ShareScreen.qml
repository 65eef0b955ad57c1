import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

Sheet {
    id: root

    required property SharePage page
    readonly property bool hasCode: page.code !== ""

    title: qsTr("Share")
    maximumWidth: Theme.sp(900)

    Columns {
        leastColumnWidth: Theme.sp(330)

        Section {
            title: root.page.isLink ? qsTr("As a link") : qsTr("As a code")
            spacing: Theme.mediumGap

            Label {
                width: parent.width
                text: root.hasCode ? root.page.warning || root.page.purpose : qsTr("This round is too long for a message. Send it as a file.")
                color: root.page.warning ? Theme.warning : Theme.text
            }

            TextBox {
                visible: root.hasCode
                label: root.page.isLink ? qsTr("Link") : qsTr("Code")
                text: root.page.code
                readOnly: true
            }

            ButtonGrid {
                Button {
                    visible: root.hasCode
                    primary: true
                    text: System.hasShareSheet ? qsTr("Send link") : root.page.isLink ? qsTr("Copy link") : qsTr("Copy code")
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
                visible: !root.hasCode || !root.page.isLink
                text: qsTr("Your friend gives it to “Open a code”, under a game's modes.")
            }
        }

        PictureSection { page: root.page }
    }

    FilePicker {
        id: picker
        onPicked: file => root.page.save(file)
    }
}
