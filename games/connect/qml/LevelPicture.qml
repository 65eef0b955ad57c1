import QtQuick
import Dotcade.Controls
import Dotcade.Connect

BoardPicture {
    id: root

    required board

    colors: [Theme.dot(Theme.Red), Theme.dot(Theme.Blue), Theme.dot(Theme.Green), Theme.dot(Theme.Yellow), Theme.dot(Theme.Purple),
             Theme.text, Theme.wash(Theme.Blue, 0.35), Theme.line]

    // A small picture has no room for the anchor's sign.
    Repeater {
        model: root.width >= Theme.dp(120) ? root.anchorPlaces : []

        AnchorMark {
            required property rect modelData

            x: modelData.x
            y: modelData.y
            width: modelData.width
        }
    }
}
