import QtQuick
import QtQuick.Dialogs

// This is the platform's file dialog. It opens as soon as it exists.
Item {
    id: root

    // The name is empty to open a file.
    required property string suggestedName

    // The URL is empty if the player cancelled.
    signal done(url file)

    Component.onCompleted: {
        if (suggestedName)
            dialog.selectedFile = dialog.currentFolder + "/" + suggestedName;
        dialog.open();
    }

    // It has no defaultSuffix: Qt adds that after the desktop has asked whether to replace the file.
    FileDialog {
        id: dialog
        title: root.suggestedName ? qsTr("Save as") : qsTr("Open")
        fileMode: root.suggestedName ? FileDialog.SaveFile : FileDialog.OpenFile
        onAccepted: root.done(selectedFile)
        onRejected: root.done("")
    }
}
