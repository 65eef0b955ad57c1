pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dotcade.Controls
import Dotcade.Shell

// Starts a mode, or continues the round that is kept in it. It says what the mode is, with the player's best and medal.
ListButton {
    id: root

    // These eight come from a ModeRow.
    required property string mode
    required property string name
    required property string rule
    required property string best
    required property bool kept
    required property int medal
    required property string medalName
    required property string lock
    required property int accent

    readonly property string standing: lock || Array.of(kept ? qsTr("Unfinished") : "", best && mode ? qsTr("Best %1").arg(best) : best).filter(Boolean).join(" · ")

    text: name
    enabled: lock === ""
    opacity: 1
    verticalPadding: Theme.mediumGap
    restColor: lock ? Theme.well : Theme.wash(accent, kept ? 0.26 : 0.12)
    Accessible.description: Array.of(rule, standing, medalName).filter(Boolean).join(" ")

    contentItem: RowLayout {
        spacing: Theme.smallGap

        ColumnLayout {
            spacing: Theme.hairGap

            TwoLines {
                title: root.name
                titleFont { pixelSize: Theme.headingFont; weight: Font.Bold }
                detail: root.rule
            }

            Caption {
                Layout.fillWidth: true
                visible: text !== ""
                text: root.standing
                soft: false
                font.weight: Font.DemiBold
            }
        }

        When {
            condition: root.medal > 0

            Medal { Layout.preferredWidth: Theme.hugeGap; Layout.preferredHeight: Theme.hugeGap; medal: root.medal }
        }

        Icon {
            name: root.lock ? "lock" : root.kept ? "resume" : "play"
            filled: root.lock === ""
        }
    }
}
