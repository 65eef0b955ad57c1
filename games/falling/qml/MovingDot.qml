pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Falling

// A row of WaveDotList, at its place on the field.
DotShape {
    id: root

    required property real unit
    required property int reach
    required property int diameter
    required property point centre
    required property bool spent
    required colour
    required catches

    x: centre.x * unit - width / 2
    y: centre.y * unit - width / 2
    // As a press finds them: bursts on top, then the smallest, and spikes under all.
    z: kind === WaveDotList.Burst ? 0 : kind === WaveDotList.Spike ? -1000 : -diameter
    width: diameter * unit
    opacity: spent ? 0.4 : 1

    Accessible.role: Accessible.Graphic
    Accessible.name: kind === WaveDotList.Plain ? qsTr("Dot, %L1 px").arg(diameter) : kind === WaveDotList.Burst ? qsTr("Burst")
                   : kind === WaveDotList.Splitter ? qsTr("Splitter") : qsTr("Spike")

    When {
        condition: root.kind === WaveDotList.Burst

        ReachRing {
            x: (root.width - width) / 2
            y: x
            z: -1
            width: 2 * root.reach * root.unit
        }
    }
}
