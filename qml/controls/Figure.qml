import QtQuick

// A number under its name. A screen reader hears both at once: "Score 148".
Column {
    id: root

    required property string label
    required property string value
    property real size: Theme.figureFont
    property color color: Theme.text
    // The name and the number shrink to fit it.
    property real widest: Infinity

    // Qt takes an accessible item that has a `value` for a slider, so the name is on this one.
    Column {
        Accessible.role: Accessible.StaticText
        Accessible.name: root.label + " " + root.value

        Caption {
            width: Math.min(Math.ceil(implicitWidth), root.widest)
            text: root.label
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.crampedFont
            wrapMode: Text.NoWrap
            Accessible.ignored: true
        }

        Digits {
            text: root.value
            color: root.color
            size: Math.min(root.size, Math.floor(root.widest / (0.63 * Math.max(1, root.value.length))))
        }
    }
}
