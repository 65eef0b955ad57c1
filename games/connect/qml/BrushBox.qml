pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Connect

// The nine brushes stand in two rows.
Choice {
    id: root

    required property Easel easel
    required property size tileSize

    width: 5 * tileSize.width + 4 * spacing

    Repeater {
        model: [qsTr("Red"), qsTr("Blue"), qsTr("Green"), qsTr("Yellow"), qsTr("Purple"), qsTr("Anchor"), qsTr("Ice"), qsTr("Gap"), qsTr("Erase")]

        Chip {
            id: brush

            required property int index
            required property string modelData

            width: root.tileSize.width
            height: root.tileSize.height
            topInset: 0
            rightInset: 0
            text: modelData
            checked: root.easel.brush === index
            onClicked: root.easel.brush = index

            contentItem: Item {}
            background: PaletteTile {
                name: brush.text
                lit: brush.hovered || brush.down
                focused: brush.activeFocus
                chosen: brush.checked

                Dot { width: parent.width; visible: brush.index < Easel.AnchorBrush; colour: brush.index % Easel.AnchorBrush }

                AnchorMark { width: parent.width; visible: brush.index === Easel.AnchorBrush }

                IceTile { width: parent.width; visible: brush.index === Easel.IceBrush }

                GapMark { width: parent.width; visible: brush.index === Easel.GapBrush; lineWidth: width / 12 }

                Icon { visible: brush.index === Easel.EraseBrush; name: "erase" }
            }
        }
    }
}
