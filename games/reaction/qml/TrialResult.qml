import QtQuick
import Dotcade.Controls
import Dotcade.Reaction

// How a round ended: its time and verdict, or why it has no time.
Column {
    id: root

    required property ReactionModel model
    required property real unit
    readonly property bool hit: model.time !== ""

    spacing: Math.round(10 * unit)

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        visible: root.hit
        spacing: Math.round(12 * root.unit)

        Accessible.role: Accessible.StaticText
        Accessible.name: qsTr("Reaction time %1 ms").arg(root.model.time)

        Digits {
            id: digits
            text: root.model.time
            size: Math.max(32, Math.round(120 * root.unit))
        }

        Label {
            y: digits.baselineY - baselineOffset
            text: qsTr("ms")
            soft: true
            font.pixelSize: Math.max(16, Math.round(36 * root.unit))
            font.weight: Font.DemiBold
            Accessible.ignored: true
        }
    }

    FieldLabel {
        width: parent.width
        height: Math.round(72 * unit)
        text: root.model.verdict
        color: root.hit ? Theme.text : Theme.warning
        unit: root.unit
        size: root.hit ? 32 : 48
        leastSize: 20
        font.weight: Font.Bold
        Accessible.role: Accessible.Heading
    }

    // One text with room for its longest form, so that the time does not jump when the range arrives.
    FieldLabel {
        width: parent.width
        height: Math.round(150 * unit)
        visible: root.model.singleTrial
        text: root.hit ? (root.model.usualRange.known ? root.model.usualRange.text + "\n" : "") + root.model.usualRange.note
            : root.model.stage === ReactionModel.TimeOut ? qsTr("No press came within 10 seconds.")
            : qsTr("You pressed before the box, or too soon to have seen it.")
        soft: true
        unit: root.unit
        size: root.hit ? 16 : 18
        verticalAlignment: Text.AlignTop
    }
}
