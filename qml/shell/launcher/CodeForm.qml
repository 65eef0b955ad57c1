import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

Section {
    id: root

    required property CodePage page

    function edit(): void {
        code.edit();
    }

    title: qsTr("Open what a friend sent")

    TextBox {
        id: code
        label: qsTr("A code or a link, or the whole message around it")
        onAccepted: root.page.openCode(text)
    }

    Label {
        width: parent.width
        visible: text !== ""
        text: root.page.fault
        color: Theme.warning
    }

    ButtonGrid {
        Button {
            primary: true
            text: code.text ? qsTr("Open") : qsTr("Paste and open")
            onClicked: code.text ? root.page.openCode(code.text) : root.page.openClipboard()
        }

        Button {
            text: qsTr("Open a file")
            onClicked: picker.open()
        }
    }

    FilePicker { id: picker; onPicked: file => root.page.openFile(file) }
}
