pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls

// Three stars, of which the earned ones are filled.
Row {
    id: root

    required property int earned
    required property real size

    Repeater {
        model: 3

        Icon {
            id: star

            required property int index

            width: root.size
            name: "star"
            filled: index < root.earned
            color: index < root.earned ? Theme.star : Theme.softText
            lineWidth: Math.max(1, width / 24)

            onFilledChanged: if (filled && !Theme.reducedMotion) pop.restart()

            NumberAnimation { id: pop; target: star; property: "scale"; from: 1.7; to: 1; duration: Theme.calm; easing.type: Easing.OutBack }
        }
    }
}
