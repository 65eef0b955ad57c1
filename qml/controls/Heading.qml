import QtQuick

Label {
    font.pixelSize: Theme.headingFont
    font.weight: Font.Bold

    Accessible.role: Accessible.Heading
}
