pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

// Shows what the page offers to do with a finished round.
Column {
    id: root

    required property RoundPage page
    required property Shell shell

    Component.onCompleted: if (main.visible) main.forceActiveFocus()

    Button {
        id: main
        width: root.width
        visible: text !== ""
        primary: true
        text: root.page.actions.main
        onClicked: root.page.actions.takeMain()
    }

    ButtonGrid {
        mostColumns: 3
        columnSpacing: root.spacing

        Repeater {
            visible: false // The grid counts its visible children.
            model: root.page.actions.others

            Button {
                required property int index
                required property string name
                required property string description

                horizontalPadding: 0
                text: name
                Accessible.description: description
                onClicked: root.page.actions.takeOther(index)
            }
        }
    }

    Connections {
        target: root.page as QtObject

        function onTrialsFileWanted(): void { picker.save("dotcade-trials.csv"); }
    }

    FilePicker {
        id: picker
        onPicked: file => root.page.exportTrials(file)
    }
}
