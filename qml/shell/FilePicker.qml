import QtQuick

// Asks for a file. The dialog and its modules load only when it is first needed.
Loader {
    id: root

    signal picked(url file)

    function save(suggestedName: string): void {
        setSource("FileDialogWindow.qml", { suggestedName: suggestedName });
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
