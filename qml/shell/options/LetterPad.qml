pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls

// Keys to type a name with, for a touchscreen whose system offers none. Each word begins with a capital.
Flow {
    id: root

    required property TextField field

    function type(letter: string): void {
        field.remove(field.selectionStart, field.selectionEnd);
        const startsWord = field.length === 0 || field.text.endsWith(" ");
        field.insert(field.length, startsWord ? letter : letter.toLowerCase());
    }

    spacing: Theme.tinyGap

    component Key: Button {
        width: Theme.controlSize
        horizontalPadding: 0
        focusPolicy: Qt.NoFocus
    }

    Repeater {
        model: Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ")

        Key {
            required property string modelData

            text: modelData
            onClicked: root.type(modelData)
        }
    }

    Key {
        text: qsTr("Space")
        iconName: "space"
        onClicked: root.type(" ")
    }

    Key {
        text: qsTr("Erase")
        iconName: "erase"
        onClicked: root.field.remove(root.field.selectedText ? 0 : root.field.length - 1, root.field.length)
    }
}
