pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Odd

FieldView {
    id: root

    required property OddModel model

    Repeater {
        model: 16

        Dot {
            required property int index

            x: (index % 4 * 150 + 30) * root.unit
            y: (Math.floor(index / 4) * 150 + 30) * root.unit
            width: 90 * root.unit
            colour: index === root.model.oddCell ? (root.model.colour + 1) % 5 : root.model.colour
        }
    }
}
