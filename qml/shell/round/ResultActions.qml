pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

// Shows what the page offers to do with a finished round.
Column {
    id: root

    required property RoundPage page
    required property bool showsDetails

    signal detailsWanted()

    Component.onCompleted: if (main.visible) main.forceActiveFocus()

    Button {
        id: main
        width: root.width
        implicitHeight: root.Window.height >= Theme.dp(660) ? Theme.dp(52) : Theme.controlSize
        visible: text !== "" && root.page.result.awards.stars === 0 // LevelSolved has it.
        primary: true
        text: root.page.actions.main
        onClicked: root.page.actions.takeMain()
    }

    ButtonGrid {
        mostColumns: root.showsDetails ? 3 : 4
        columnSpacing: root.spacing

        Repeater {
            visible: false // The grid counts its visible children.
            model: root.page.actions.others

            Button {
                required property int index
                required property string name
                required property string description
                required property bool isDetail

                visible: root.showsDetails || !isDetail
                horizontalPadding: 0
                text: name
                Accessible.description: description
                onClicked: root.page.actions.takeOther(index)
            }
        }

        Button {
            visible: !root.showsDetails
            text: qsTr("Details")
            onClicked: {
                root.detailsWanted();
                main.forceActiveFocus();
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
