import QtQuick

// Always plain text, so a player's name can never turn into markup.
Text {
    property bool soft: false

    color: soft ? Theme.softText : Theme.text
    font.pixelSize: Theme.bodyFont
    textFormat: Text.PlainText
    wrapMode: Text.Wrap
    // Left to itself, empty text asks the input method, which crashes Qt 6.4 on a Wayland display with no seat.
    horizontalAlignment: Text.AlignLeft

    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
