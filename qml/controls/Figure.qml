import QtQuick

// A number under its name. A screen reader hears both at once: "Score 148".
Column {
    id: root

    required property string label
    required property string value
    property real size: Theme.figureFont

    Accessible.role: Accessible.StaticText
    Accessible.name: label + " " + value

    Caption {
        text: root.label
        Accessible.ignored: true
    }

    Digits {
        text: root.value
        size: root.size
    }
}
