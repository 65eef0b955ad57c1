pragma ComponentBehavior: Bound
import QtQuick

// A few chips of which one is selected.
Column {
    id: root

    property string label
    // Each with `id` and `name`.
    required property var options
    required property string current

    signal chosen(string option)

    Caption {
        visible: root.label !== ""
        text: root.label
    }

    Flow {
        width: root.width

        Repeater {
            model: root.options

            Chip {
                required property var modelData

                text: modelData.name
                selected: modelData.id === root.current
                onClicked: root.chosen(modelData.id)
            }
        }
    }
}
