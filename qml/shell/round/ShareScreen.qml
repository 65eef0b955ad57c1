import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

Sheet {
    id: root

    required property SharePage page
    readonly property bool hasCode: page.code !== ""

    title: qsTr("Share")
    maximumWidth: Theme.sp(720)

    Section {
        title: root.page.summary
        spacing: Theme.mediumGap

        Label {
            width: parent.width
            text: !root.hasCode ? qsTr("This round is too long for a message. Send it as a file.")
                : root.page.isLink ? qsTr("Send this link by chat or mail.") : qsTr("Send this code by chat or mail.")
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
            text: root.hasCode && root.page.isLink ? qsTr("Whoever opens it can try to beat this round with the same luck, or watch it. It holds no name.")
                : qsTr("Whoever gives it to “Open a code” on the first screen can try to beat it with the same luck, or watch it. It holds no name: it shows that the round is consistent, not who played it.")
        }
    }

    FilePicker {
        id: picker
        onPicked: file => root.page.save(file)
    }
}
