import QtQuick
import Dotcade.Controls
import Dotcade.Connect

BoardPicture {
    required board

    colors: [Theme.dot(Theme.Red), Theme.dot(Theme.Blue), Theme.dot(Theme.Green), Theme.dot(Theme.Yellow), Theme.dot(Theme.Purple),
             Theme.text, Theme.wash(Theme.Blue, 0.35), Theme.line]
}
