import QtQuick

// Centred text on a field, which grows with the field. Give it a size, and it shrinks to fit that.
Label {
    required property real unit
    // In field units, and the least that a small field makes of it.
    required property real size
    property real leastSize: 14

    font.pixelSize: Math.max(Theme.fontSize(leastSize), Math.round(size * unit))
    fontSizeMode: Text.Fit
    minimumPixelSize: Theme.crampedFont
    horizontalAlignment: Text.AlignHCenter
    verticalAlignment: Text.AlignVCenter
}
