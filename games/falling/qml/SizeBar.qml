import QtQuick
import Dotcade.Controls

// The hits and escapes of one range of diameters, as a bar in two parts.
Item {
    id: root

    required property int smallest
    required property int largest
    required property int hits
    required property int escapes
    // The count that fills the whole width.
    required property int fullCount
    readonly property real step: width / Math.max(1, fullCount)

    height: track.y + track.height + Theme.dp(2)

    Accessible.role: Accessible.StaticText
    Accessible.name: range.plainText + ": " + counts.plainText

    Label {
        id: range
        text: qsTr("%L1–%L2 px").arg(root.smallest).arg(root.largest)
        font.pixelSize: Theme.smallFont
        font.weight: Font.DemiBold
        Accessible.ignored: true
    }

    Caption {
        id: counts
        y: root.width < Theme.sp(240) ? range.height : 0
        width: root.width
        horizontalAlignment: Text.AlignRight
        text: qsTr("Hit %L1 · Escaped %L2").arg(root.hits).arg(root.escapes)
        Accessible.ignored: true
    }

    Rectangle {
        id: track
        y: counts.y + counts.height + Theme.dp(4)
        width: root.width
        height: Theme.dp(10)
        radius: height / 2
        color: Theme.well

        Rectangle {
            width: (root.hits + root.escapes) * root.step
            height: parent.height
            radius: parent.radius
            color: Theme.wash(Theme.Red, Theme.highContrast ? 0.55 : 0.3)
        }

        Rectangle {
            width: root.hits * root.step
            height: parent.height
            radius: parent.radius
            color: Theme.dot(Theme.Red)
        }
    }
}
