pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dotcade.Controls
import Dotcade.Shell

// A score under a name, such as its mode's, which leads to more about it.
ListButton {
    id: root

    // These four come from a ScoreRow.
    required property string key
    required property string title
    required property string detail
    required property string score
    required property int accent
    property int medal: 0
    readonly property string secondLine: detail || qsTr("No best score yet")

    verticalPadding: Theme.smallGap
    rightPadding: Theme.tinyGap
    restColor: score ? Theme.wash(accent, 0.1) : "transparent"
    text: title

    Accessible.name: score ? `${title}, ${score}, ${detail}` : `${title}, ${secondLine}`

    contentItem: GridLayout {
        columns: root.width < Theme.sp(180) ? 1 : 4
        columnSpacing: Theme.tinyGap
        rowSpacing: 0

        When {
            condition: root.medal > 0 && root.width >= Theme.sp(180)

            Medal {
                Layout.preferredWidth: Theme.hugeGap
                Layout.preferredHeight: Theme.hugeGap
                medal: root.medal
            }
        }

        TwoLines {
            title: root.title
            detail: root.secondLine
            detailFont.pixelSize: Theme.tinyFont
        }

        Label {
            visible: root.score !== ""
            text: root.score
            font { pixelSize: Theme.headingFont; weight: Font.Bold }
        }

        Icon {
            Layout.preferredWidth: Theme.gap
            Layout.preferredHeight: Theme.gap
            visible: root.width >= Theme.sp(180)
            name: "forward"
            color: Theme.softText
        }
    }
}
