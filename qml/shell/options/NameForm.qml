import QtQuick
import QtQuick.Layouts
import Dotcade.Controls

// A field for a player's name, its button, and why the name was refused.
Column {
    id: root

    required property string label
    required property string action
    required property string refusal
    property alias name: field.text
    property alias longest: field.maximumLength
    property bool cancellable: false

    signal submitted()
    signal cancelled()

    function edit(): void {
        field.forceActiveFocus();
        field.selectAll();
    }

    function submit(): void {
        // A Korean syllable that is still being composed belongs to the name. Leaving the field commits it.
        if (field.inputMethodComposing) {
            field.focus = false;
            field.focus = true;
        }
        submitted();
    }

    spacing: Theme.smallGap

    RowLayout {
        width: root.width
        spacing: Theme.smallGap

        TextField {
            id: field
            Layout.fillWidth: true
            placeholderText: root.label
            refused: root.refusal !== ""
            Accessible.description: root.refusal
            onAccepted: root.submit()
        }

        Button {
            primary: true
            text: root.action
            onClicked: root.submit()
        }

        Button {
            visible: root.cancellable
            text: qsTr("Cancel")
            iconName: "close"
            onClicked: root.cancelled()
        }
    }

    Caption {
        width: root.width
        visible: text !== ""
        text: root.refusal
        color: Theme.warning
        Accessible.role: Accessible.AlertMessage
    }
}
