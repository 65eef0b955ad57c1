import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

// Asks for the name of the level that is being made.
Dialog {
    id: root

    required property ToolPage page

    implicitWidth: Theme.sp(560)
    onOpened: form.edit()

    NameForm {
        id: form

        anchors.fill: parent
        label: qsTr("The puzzle's name")
        action: qsTr("Save")
        refusal: ""
        name: root.page.name
        longest: root.page.longestName
        cancellable: true
        onSubmitted: {
            root.page.name = name;
            root.close();
        }
        onCancelled: root.close()
    }
}
