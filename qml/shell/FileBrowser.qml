pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Dotcade.App
import Dotcade.Controls

// Picks a file inside the window. It opens as soon as it exists.
Item {
    id: root

    // Empty to open a file.
    required property string suggestedName
    readonly property bool saving: suggestedName !== ""
    readonly property string fileName: field.text.trim()
    readonly property string suffix: fileName.includes(".") ? "" : "." + suggestedName.split(".").pop()
    readonly property bool replaces: files.fileExists
    property url chosen

    // With an empty URL if the player cancelled.
    signal done(url file)

    function choose(file: url): void {
        chosen = file;
        popup.close();
    }

    Component.onCompleted: popup.open()

    Folder {
        id: files
        fileName: root.fileName + root.suffix
    }

    T.Popup {
        id: popup
        parent: root.Window.contentItem
        anchors.centerIn: parent
        width: Math.min(root.Window.width - Theme.gap, Theme.dp(560))
        height: Math.min(root.Window.height - Theme.gap, Theme.dp(560))
        padding: Theme.gap
        modal: true
        focus: true
        onOpened: (root.saving ? field : list).forceActiveFocus()
        onClosed: root.done(root.chosen)

        T.Overlay.modal: Rectangle { color: Qt.alpha(Theme.ink, 0.6) }
        background: Card {}

        Button {
            id: up
            text: qsTr("Parent folder")
            iconName: "back"
            enabled: files.hasParent
            onClicked: files.enter("..")
        }

        Label {
            x: up.width + Theme.dp(12)
            width: popup.availableWidth - x
            anchors.verticalCenter: up.verticalCenter
            text: files.path
            font.weight: Font.DemiBold
            wrapMode: Text.NoWrap
            elide: Text.ElideLeft
        }

        ListView {
            id: list
            y: up.height + Theme.dp(8)
            width: popup.availableWidth
            height: footer.y - y - Theme.dp(8)
            model: files.entries
            clip: true
            activeFocusOnTab: true
            boundsBehavior: Flickable.StopAtBounds
            highlightMoveDuration: 0
            Accessible.role: Accessible.List
            Accessible.name: qsTr("Files")

            delegate: Pressable {
                id: row

                required property string name
                required property bool isFolder

                width: list.width
                height: Theme.controlSize
                horizontalPadding: Theme.dp(12)
                focusPolicy: Qt.NoFocus
                text: isFolder ? name + "/" : name
                onClicked: {
                    if (isFolder)
                        files.enter(name);
                    else if (root.saving)
                        field.text = name;
                    else
                        root.choose(files.urlOf(name));
                }

                contentItem: Label {
                    text: row.text
                    font.weight: row.isFolder ? Font.DemiBold : Font.Normal
                    wrapMode: Text.NoWrap
                    elide: Text.ElideMiddle
                    verticalAlignment: Text.AlignVCenter
                    Accessible.ignored: true
                }

                background: Rectangle {
                    radius: Theme.dp(12)
                    color: row.hovered || row.down ? Theme.well : "transparent"

                    FocusRing {
                        anchors.margins: 0
                        focused: row.activeFocus
                        innerRadius: Theme.dp(8)
                    }
                }
            }
        }

        Column {
            id: footer
            y: popup.availableHeight - height
            width: popup.availableWidth
            spacing: Theme.dp(8)

            TextField {
                id: field
                width: parent.width
                visible: root.saving
                placeholderText: qsTr("File name")
                text: root.suggestedName
                validator: RegularExpressionValidator { regularExpression: /[^\/]*/ }
                // Replacing a file takes a press on the button that says so.
                onAccepted: root.replaces || !save.enabled ? save.forceActiveFocus() : root.choose(files.file)
            }

            Caption {
                width: parent.width
                visible: root.saving && root.replaces
                text: qsTr("A file with this name exists.")
                color: Theme.warning
            }

            ButtonGrid {
                width: parent.width

                Button {
                    text: qsTr("Cancel")
                    onClicked: popup.close()
                }

                Button {
                    id: save
                    visible: root.saving
                    enabled: root.fileName !== "" && files.ready
                    primary: true
                    text: root.replaces ? qsTr("Replace") : qsTr("Save")
                    onClicked: root.choose(files.file)
                }
            }
        }
    }
}
