import QtQuick
import Dotcade.Controls

// The hits and escapes of one range of diameters, with a bar that is full when none escaped.
Item {
    id: root

    required property int smallest
    required property int largest
    required property int hits
    required property int escapes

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

    ProgressBar {
        id: track
        y: counts.y + counts.height + Theme.dp(4)
        width: root.width
        height: Theme.dp(10)
        share: root.hits / Math.max(1, root.hits + root.escapes)
        accent: Theme.dot(Theme.Green)
        Accessible.ignored: true
    }
}
