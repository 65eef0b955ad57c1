pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dotcade.App
import Dotcade.Controls

// Picks a file inside the window, on a desktop that has no dialog for that.
Dialog {
    id: root

    // The name is empty to open a file.
    required property string suggestedName
    readonly property bool saving: suggestedName !== ""
    readonly property string typedName: field.text.trim()
    property url chosen

    // The URL is empty if the player cancelled.
    signal done(url file)

    function choose(file: url): void {
        chosen = file;
        close();
    }

    function openTyped(): void {
        if (typedName)
            choose(folder.urlOf(typedName));
    }

    implicitWidth: Theme.dp(560)
    implicitHeight: Theme.dp(560)

    onOpened: (saving ? field : list).forceActiveFocus()
    onClosed: done(chosen)

    Folder {
        id: folder
        fileName: root.typedName.split("/").pop().includes(".") ? root.typedName : root.typedName + "." + root.suggestedName.split(".").pop()
        onFoundFree: file => root.choose(file)
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.smallGap

        RowLayout {
            spacing: Theme.mediumGap

            Button {
                text: qsTr("Parent folder")
                iconName: "back"
                enabled: folder.hasParent
                onClicked: folder.enter("..")
            }

            Label {
                Layout.fillWidth: true
                text: folder.path
                font.weight: Font.DemiBold
                wrapMode: Text.NoWrap
                elide: Text.ElideLeft
            }
        }

        ScrollList {
            id: list
            Layout.fillWidth: true
            Layout.fillHeight: true
            model: folder.entries
            Accessible.name: qsTr("Files")

            delegate: ListButton {
                id: row

                required property string name
                required property bool isFolder

                width: list.width
                focusPolicy: Qt.NoFocus
                text: isFolder ? name + "/" : name
                onClicked: isFolder ? folder.enter(name) : root.saving ? field.text = name : root.choose(folder.urlOf(name))

                contentItem: ControlLabel {
                    text: row.text
                    font.weight: row.isFolder ? Font.DemiBold : Font.Normal
                    elide: Text.ElideMiddle
                    horizontalAlignment: Text.AlignLeft
                }
            }
        }

        TextField {
            id: field
            Layout.fillWidth: true
            placeholderText: qsTr("File name")
            text: root.suggestedName
            // Replacing a file takes a press on the button that says so.
            onAccepted: !root.saving ? root.openTyped() : folder.fileExists || !save.enabled ? save.forceActiveFocus() : folder.checkFile()
        }

        Caption {
            visible: root.saving && folder.fileExists
            text: qsTr("A file with this name exists.")
            color: Theme.warning
        }

        ButtonGrid {
            Button {
                text: qsTr("Cancel")
                onClicked: root.close()
            }

            Button {
                visible: !root.saving
                enabled: root.typedName !== ""
                primary: true
                text: qsTr("Open")
                onClicked: root.openTyped()
            }

            Button {
                id: save
                visible: root.saving
                enabled: root.typedName !== "" && folder.ready
                primary: true
                text: folder.fileExists ? qsTr("Replace") : qsTr("Save")
                onClicked: folder.fileExists ? root.choose(folder.file) : folder.checkFile()
            }
        }
    }
}
