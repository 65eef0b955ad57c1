pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Kit
import Dotcade.Shell

// How to play the game that is open, or all of them.
Sheet {
    id: root

    required property HelpPage page

    title: qsTr("How to play")
    maximumWidth: Theme.sp(720)

    Repeater {
        model: root.page.games

        Section {
            id: section

            required property Game game
            required property RowList rows

            title: game.name
            subtitle: game.tagline
            spacing: Theme.mediumGap

            Loader {
                width: parent.width
                source: section.game.view("Help")
            }

            Repeater {
                model: section.rows

                Definition {
                    required property string name
                    required property string rule

                    term: name
                    meaning: rule
                }
            }
        }
    }

    Section {
        visible: !Theme.touchInUse
        title: qsTr("Keys")

        Definition { term: "Esc"; meaning: qsTr("Pause, resume or go back") }
        Definition { term: "Alt+Left"; meaning: qsTr("Go back") }
        Definition { term: "R"; meaning: qsTr("Restart") }
        Definition { term: "Ctrl+Z"; meaning: qsTr("Undo a restart, or a move in a puzzle") }
        Definition { term: "Ctrl+V"; meaning: qsTr("Open a code, on the first screen") }
        Definition { term: "M"; meaning: qsTr("Mute") }
        Definition { term: "F1"; meaning: qsTr("How to play") }
        Definition { term: "F11"; meaning: qsTr("Full screen") }
        Definition { term: "Tab"; meaning: qsTr("Move between controls") }
    }
}
