import Dotcade.Controls

Label {
    soft: true
    font.pixelSize: Theme.smallFont
}
