import QtQuick
import QtQuick.Layouts
import Dotcade.Controls
import Dotcade.Shell

// One rival on the ladder. The one to race next is filled.
ListButton {
    id: root

    // These five come from a RungRow.
    required property string name
    required property string score
    required property int medal
    required property bool beaten
    required property bool next
    required property int accent

    readonly property string standing: beaten ? qsTr("Beaten") : qsTr("Scores about %1").arg(score)

    verticalPadding: next ? Theme.gap : Theme.smallGap
    restColor: next ? Theme.wash(accent, 0.26) : beaten ? Theme.wash(accent, 0.08) : "transparent"
    text: qsTr("Race %1").arg(name)
    Accessible.description: standing + (next ? ". " + qsTr("Next") : "")

    contentItem: RowLayout {
        spacing: Theme.mediumGap

        Medal {
            Layout.preferredWidth: Theme.dp(40)
            Layout.preferredHeight: Theme.dp(40)
            medal: root.medal
            opacity: root.beaten || root.next ? 1 : Theme.disabledOpacity
        }

        TwoLines {
            title: root.next ? root.text : root.name
            titleFont { pixelSize: root.next ? Theme.headingFont : Theme.bodyFont; weight: Font.Bold }
            detail: root.standing
        }

        Disc {
            Layout.preferredWidth: Theme.dp(40)
            visible: root.next || root.beaten
            color: root.next ? Theme.text : "transparent"

            Icon {
                anchors.centerIn: parent
                name: root.next ? "play" : "check"
                color: root.next ? Theme.background : Theme.text
                filled: root.next
            }
        }
    }
}
