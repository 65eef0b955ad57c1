pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dotcade.Controls
import Dotcade.Shell

// Starts a mode, or continues the round that is kept in it. It shows the player's best and medal there.
ListButton {
    id: root

    // These seven come from a ModeRow.
    required property string mode
    required property string name
    required property string rule
    required property string best
    required property bool kept
    required property int medal
    required property string medalName
    required property int accent

    text: name
    leftPadding: Theme.smallGap
    rightPadding: Theme.tinyGap
    restColor: Theme.wash(accent, kept ? 0.3 : Theme.highContrast ? 0.24 : 0.1)

    Accessible.description: kept ? qsTr("Continue %1").arg(name) : rule

    contentItem: RowLayout {
        spacing: 0

        ColumnLayout {
            spacing: 0

            ControlLabel {
                Layout.fillWidth: true
                text: root.name
                font.pixelSize: Theme.smallFont
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.leastFont
                horizontalAlignment: Text.AlignLeft
            }

            Label {
                Layout.fillWidth: true
                visible: root.best !== ""
                text: root.mode ? qsTr("Best %1").arg(root.best) : root.best
                font.pixelSize: Theme.tinyFont
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.leastFont
                wrapMode: Text.NoWrap
                elide: Text.ElideRight
            }
        }

        Icon {
            Layout.preferredWidth: Theme.gap
            Layout.preferredHeight: Theme.gap
            visible: root.kept || root.medal === 0
            name: root.kept ? "resume" : "play"
            filled: true
        }

        When {
            condition: root.medal > 0

            Medal {
                Layout.preferredWidth: Theme.dp(22)
                Layout.preferredHeight: Theme.dp(22)
                medal: root.medal
                Accessible.role: Accessible.Graphic
                Accessible.name: root.medalName
            }
        }
    }
}
