pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls

// How to play the game that is open, or all of them.
FocusScope {
    id: root

    required property Arcade arcade
    // Null for all of them.
    required property Game only

    signal closed()

    focus: true

    Sheet {
        settings: root.arcade.settings
        title: qsTr("How to play")
        margin: root.width < Theme.dp(600) || root.height < Theme.dp(560) ? Theme.dp(12) : Theme.dp(32)
        onBack: root.closed()

        Repeater {
            model: root.arcade.catalog

            Section {
                id: section

                required property Game game

                width: parent.width
                visible: !root.only || root.only === game
                title: game.name
                subtitle: game.tagline
                spacing: Theme.dp(12)

                Loader {
                    width: parent.width
                    source: section.visible ? section.game.view("Help") : ""
                }

                Repeater {
                    model: section.game.modes

                    Definition {
                        required property var modelData

                        term: modelData.name
                        meaning: modelData.rule
                    }
                }
            }
        }

        Section {
            width: parent.width
            title: qsTr("Keys")

            Definition { term: "Esc"; meaning: qsTr("Pause, resume or go back") }
            Definition { term: "R"; meaning: qsTr("Restart") }
            Definition { term: "Ctrl+Z"; meaning: qsTr("Undo restart") }
            Definition { term: "M"; meaning: qsTr("Mute") }
            Definition { term: "F1"; meaning: qsTr("How to play") }
            Definition { term: "F11"; meaning: qsTr("Full screen") }
            Definition { term: "Tab"; meaning: qsTr("Move between controls") }
        }
    }
}
