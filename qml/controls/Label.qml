import QtQuick

// Always plain text, so a player's name can never turn into markup.
Text {
    property bool soft: false

    color: soft ? Theme.softText : Theme.text
    font.pixelSize: Theme.bodyFont
    textFormat: Text.PlainText
    wrapMode: Text.Wrap

    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
