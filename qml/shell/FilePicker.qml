import QtQuick

// Asks for a file. The dialog and its modules load only when it is first needed.
Loader {
    id: root

    signal picked(url file)

    function save(suggestedName: string): void {
        // Linux may have no native dialog, and Qt 6.4's stand-in loses a typed name and does not fit a phone.
        setSource(Qt.platform.os === "linux" ? "FileBrowser.qml" : "FileDialogWindow.qml", { suggestedName: suggestedName });
    }

    function open(): void {
        save("");
    }

    visible: false

    Connections {
        target: root.item

        function onDone(file: url): void {
            root.source = "";
            if (String(file) !== "")
                root.picked(file);
        }
    }
}
