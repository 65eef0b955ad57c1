import QtQuick
import QtQuick.Layouts
import Dotcade.Controls
import Dotcade.Kit
import Dotcade.Connect

// Shows the board as text, to copy, to paste over or to type.
Dialog {
    id: root

    required property PuzzleEditor model
    property string fault

    implicitWidth: Theme.sp(460)
    onOpened: if (!Theme.touchInUse) box.edit()

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.smallGap

        TextBox {
            id: box
            Layout.fillWidth: true
            Layout.fillHeight: true
            label: qsTr("The board as text")
            text: root.model.text
            takesLines: true
        }

        Caption {
            Layout.fillWidth: true
            Layout.maximumHeight: Theme.dp(120)
            text: root.fault || qsTr("r b g y p are dots, and capitals are on ice. @ is an anchor, # a gap and . empty. A / or a new line ends a row.")
            color: root.fault ? Theme.warning : Theme.softText
            fontSizeMode: Text.Fit
            minimumPixelSize: Theme.crampedFont
        }

        ButtonGrid {
            Layout.fillWidth: true
            mostColumns: 3

            Button {
                primary: true
                text: qsTr("Use it")
                onClicked: {
                    root.fault = root.model.takeText(box.text);
                    Announcer.say(root.fault);
                    if (root.fault === "")
                        root.close();
                }
            }

            Button {
                enabled: box.text !== ""
                text: qsTr("Copy")
                onClicked: {
                    root.model.copyWanted(box.text);
                    root.close();
                }
            }

            Button { text: qsTr("Cancel"); onClicked: root.close() }
        }
    }
}
