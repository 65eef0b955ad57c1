pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls

// One player's half of a duel: the points so far, and then the last time. The two stand side by side in a wide half.
Rectangle {
    id: root

    // These ten come from a DuelSide.
    required property string name
    required property int colour
    required property string key
    required property int points
    required property string reading
    required property string spokenReading
    required property string note
    required property bool lit
    required property bool won
    required property bool erred

    required property real unit
    required property int pointsToWin
    // The duel has not started.
    required property bool ready
    // How far the button reaches from the middle of the field.
    required property real clearance
    readonly property bool wide: width > height
    readonly property real padding: Math.round(12 * unit)
    readonly property real blockWidth: (wide ? width / 2 : width) - 2 * padding
    readonly property real blockHeight: (wide ? height : height / 2) - clearance - 2 * padding
    readonly property color inkColor: lit ? Theme.ink : Theme.text

    radius: Math.round(16 * unit)
    color: lit ? Theme.dot(Theme.Green) : Theme.wash(colour, won ? 0.3 : 0.1)
    border.color: Theme.dot(colour)
    border.width: won || Theme.highContrast ? Math.max(2, Math.round(4 * unit)) : 0

    Column {
        x: root.padding
        y: Math.round(root.padding + (root.wide ? root.clearance : 0) + (root.blockHeight - height) / 2)
        width: root.blockWidth

        Accessible.role: Accessible.StaticText
        Accessible.name: qsTr("%1: %L2 of %L3 points").arg(root.name).arg(root.points).arg(root.pointsToWin)

        FieldLabel {
            width: parent.width
            height: Math.round(root.blockHeight * 0.26)
            text: root.wide ? root.name : qsTr("%1 · key %2").arg(root.name).arg(root.key)
            color: root.inkColor
            unit: root.unit
            size: 26
            wrapMode: Text.NoWrap
            font.weight: Font.DemiBold
            Accessible.ignored: true
        }

        Digits {
            anchors.horizontalCenter: parent.horizontalCenter
            text: root.points.toLocaleString(Qt.locale(), "f", 0)
            color: root.inkColor
            size: Math.max(1, Math.round(root.blockHeight * 0.4))
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: Math.round(10 * root.unit)

            Repeater {
                model: root.pointsToWin

                Disc {
                    required property int index

                    width: Math.round(24 * root.unit)
                    color: index < root.points ? Theme.dot(root.colour) : Theme.card
                    rimColor: Theme.dot(root.colour)
                    rimWidth: Math.max(1.5, 2 * root.unit)
                }
            }
        }
    }

    Column {
        x: root.width - width - root.padding
        y: Math.round(root.height - root.padding - (root.blockHeight + height) / 2)
        width: root.blockWidth

        FieldLabel {
            width: parent.width
            height: Math.round(root.blockHeight * 0.5)
            visible: text !== ""
            text: !root.ready ? root.reading : root.wide ? qsTr("On green, tap your half") : qsTr("On green, press %1").arg(root.key)
            color: root.erred ? Theme.warning : root.inkColor
            unit: root.unit
            size: root.ready ? 26 : 52
            wrapMode: root.ready ? Text.WordWrap : Text.NoWrap
            font.weight: Font.Bold
            Accessible.name: root.ready ? plainText : root.spokenReading
        }

        FieldLabel {
            width: parent.width
            height: Math.round(root.blockHeight * 0.4)
            visible: text !== ""
            text: root.note
            color: root.inkColor
            unit: root.unit
            size: root.won ? 30 : 22
            wrapMode: Text.WordWrap
            font.weight: root.won ? Font.Bold : Font.Normal
        }
    }
}
