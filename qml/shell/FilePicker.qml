import QtQuick
import Dotcade.App

// Asks for a file, with the system's own dialog where there is one. That loads only when it is first needed.
Loader {
    id: root

    signal picked(url file)

    function save(suggestedName: string): void {
        if (!prompt.ask(suggestedName))
            setSource(System.hasFileDialog ? "FileDialogWindow.qml" : "FileBrowser.qml", { suggestedName: suggestedName });
    }

    function open(): void {
        save("");
    }

    visible: false

    FilePrompt {
        id: prompt

        onPicked: file => root.picked(file)
    }

    Connections {
        target: root.item

        function onDone(file: url): void {
            root.source = "";
            if (String(file) !== "")
                root.picked(file);
        }
    }
}
