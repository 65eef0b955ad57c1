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
            text: root.hasCode ? qsTr("Send this code by chat or mail.")
                               : qsTr("This round is too long for a message. Send it as a file.")
        }

        TextBox {
            visible: root.hasCode
            label: qsTr("Code")
            text: root.page.code
            readOnly: true
        }

        ButtonGrid {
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
            text: qsTr("Whoever gives it to “Open a code” on the first screen can try to beat it with the same luck, or watch it. It holds no name: it shows that the round is consistent, not who played it.")
        }
    }

    FilePicker {
        id: picker
        shell: root.shell
        onPicked: file => root.page.save(file)
    }
}
