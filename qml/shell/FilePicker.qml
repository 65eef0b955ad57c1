import QtQuick

// Asks for a file, with the desktop's own dialog where there is one. That loads only when it is first needed.
Loader {
    id: root

    required property Shell shell

    signal picked(url file)

    function save(suggestedName: string): void {
        setSource(shell.hasFileDialog ? "FileDialogWindow.qml" : "FileBrowser.qml", { suggestedName: suggestedName });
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
