pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Falling

// The field takes on colour with the multiplier, and a rail climbs each side. A broken streak drains it all away.
FieldView {
    id: root

    required property WavesModel model

    // This runs from 0 at a multiplier of 1 to 1 at the top one.
    readonly property real heat: (model.multiplier - 1) / 7
    property real level: heat

    Behavior on level { NumberAnimation { duration: 2 * Theme.calm; easing.type: Easing.OutCubic } }

    // It changes in steps, since each change repaints the whole field.
    Rectangle {
        anchors.fill: parent
        visible: root.heat > 0
        color: Theme.wash(Theme.Purple, (Theme.dark ? 0.3 : 0.2) * root.heat)
    }

    Repeater {
        model: 2

        Rectangle {
            required property int index

            x: index * (root.width - width)
            y: root.height - height
            width: Math.round((5 + 7 * root.level) * root.unit)
            height: Math.round(root.height * root.level)
            color: root.level > root.heat + 0.01 ? Theme.softText : root.heat === 1 ? Theme.star : Theme.dot(Theme.Purple)
        }
    }
}
