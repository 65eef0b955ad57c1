import QtQuick
import Dotcade.Controls

// Always plain text, so a player's name can never turn into markup.
Text {
    property bool soft: false
    // Use it in place of `text` for anything that is not drawn.
    readonly property string plainText: Words.plain(text)

    color: soft ? Theme.softText : Theme.text
    font.pixelSize: Theme.bodyFont
    textFormat: Text.PlainText
    wrapMode: Text.Wrap
    // Left to itself, empty text asks the input method, which crashes Qt 6.4 on a Wayland display with no seat.
    horizontalAlignment: Text.AlignLeft

    onTextChanged: Words.keepWhole(this)
    Accessible.role: Accessible.StaticText
    Accessible.name: plainText
}
