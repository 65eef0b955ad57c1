pragma ComponentBehavior: Bound
import QtQuick

// Bold text whose digits are equally wide, so that a count does not jitter. Qt 6.4 has no font features.
Row {
    id: root

    property string text
    property real size: Theme.bodyFont
    property color color: Theme.text
    readonly property real baselineY: metrics.ascent

    height: Math.ceil(metrics.height)

    FontMetrics {
        id: metrics
        font.pixelSize: root.size
        font.weight: Font.Bold
    }

    Repeater {
        model: root.text.length

        Text {
            required property int index

            width: text >= "0" && text <= "9" ? Math.round(root.size * 0.63) : implicitWidth
            text: root.text.charAt(index)
            textFormat: Text.PlainText
            horizontalAlignment: Text.AlignHCenter
            color: root.color
            font: metrics.font
        }
    }
}
