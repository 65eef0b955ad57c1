pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dotcade.App
import Dotcade.Controls

// A field for a player's name, its button, and why the name was refused.
Column {
    id: root

    required property string label
    required property string action
    required property string refusal
    property alias name: nameField.text
    property alias longest: nameField.maximumLength
    // Offered while nothing is typed.
    property string spareName
    property bool cancellable: false

    signal submitted()
    signal cancelled()

    function edit(): void {
        nameField.forceActiveFocus();
        nameField.selectAll();
    }

    function submit(): void {
        // A Korean syllable that is still being composed belongs to the name. Leaving the field commits it.
        if (nameField.inputMethodComposing) {
            nameField.focus = false;
            nameField.focus = true;
        }
        submitted();
    }

    spacing: Theme.smallGap

    GridLayout {
        id: row
        width: root.width
        columns: width < Theme.sp(240) ? 2 : 3
        columnSpacing: Theme.smallGap

        TextField {
            id: nameField
            Layout.fillWidth: true
            Layout.columnSpan: row.columns === 2 ? 2 : 1
            placeholderText: root.label
            ghostText: root.spareName || root.label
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
    }

    When {
        condition: Theme.touchInUse && nameField.activeFocus && !System.offersKeyboard && !InputMethod.visible

        LetterPad {
            width: root.width
            field: nameField
            Component.onCompleted: Scrolling.follow(root)
        }
    }
}
