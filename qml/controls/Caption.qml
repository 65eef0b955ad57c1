import QtQuick

Label {
    soft: true
    font.pixelSize: Theme.smallFont
}
