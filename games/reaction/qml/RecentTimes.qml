pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Reaction

// The last few times of Single, with the newest at the right.
Row {
    id: root

    required property ReactionModel model
    required property real unit

    spacing: Math.round(8 * unit)

    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("Last times in ms: %1").arg(model.spokenRecentTimes)

    Repeater {
        model: root.model.recentTimes

        Rectangle {
            id: chip

            required property string modelData
            required property int index
            readonly property bool newest: index === root.model.recentTimes.length - 1

            width: Math.round(84 * root.unit)
            height: Math.round(34 * root.unit)
            radius: height / 2
            color: Theme.well

            FieldLabel {
                anchors.fill: parent
                text: chip.modelData
                soft: !chip.newest
                unit: root.unit
                size: 18
                leastSize: 12
                wrapMode: Text.NoWrap
                font.weight: chip.newest ? Font.Bold : Font.Normal
                Accessible.ignored: true
            }
        }
    }
}
