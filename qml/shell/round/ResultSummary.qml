import QtQuick
import Dotcade.App
import Dotcade.Controls

Column {
    id: root

    required property RoundPage page
    required property bool large
    readonly property RoundResult result: page.result

    spacing: Theme.hairGap

    Flow {
        width: parent.width
        spacing: root.large ? Theme.tinyGap : Theme.mediumGap

        Item {
            width: root.large ? root.width : badge.width
            height: root.large ? badge.height : digits.height
            visible: root.result.newBest

            NewBestBadge {
                id: badge
                anchors.verticalCenter: parent.verticalCenter
            }
        }

        Row {
            visible: root.result.score !== ""
            spacing: Theme.smallGap

            Accessible.role: Accessible.StaticText
            Accessible.name: qsTr("Score %1").arg((root.result.score + " " + root.page.unit).trim())

            Digits {
                id: digits

                // Digits gives each digit 0.63 of the size.
                readonly property int largestThatFits: (root.width - unit.width - parent.spacing) / (0.63 * Math.max(1, text.length))

                text: root.result.score
                size: Math.min(root.large ? Theme.scoreFont : Theme.smallScoreFont, largestThatFits)
            }

            Label {
                id: unit
                y: digits.baselineY - baselineOffset
                text: root.page.unit
                soft: true
                font.pixelSize: root.large ? Theme.smallTitleFont : Theme.headingFont
                font.weight: Font.DemiBold
                Accessible.ignored: true
            }
        }
    }

    Heading {
        width: parent.width
        visible: text !== ""
        text: (root.page as PlayPage)?.race.verdict || (root.page.hasRound ? root.page.model.verdict : "") || (root.result.score ? "" : qsTr("No score"))
    }

    Caption {
        width: parent.width
        text: root.large ? root.result.remark : root.result.remark.replace("\n", " · ")
        lineHeight: 1.2
    }
}
