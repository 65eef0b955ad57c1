pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

// A result is one verdict, one large number and one thing to work on.
Card {
    id: root

    required property RoundPage page
    required property bool roomy

    readonly property RoundResult result: page.result
    readonly property RoundAwards awards: result.awards

    component Line: Label {
        width: parent.width
        visible: text !== ""
        horizontalAlignment: Text.AlignHCenter
    }

    implicitHeight: lines.height + 2 * Theme.mediumGap
    color: page.triumph > 0 ? Theme.wash(page.triumph > 1 ? Theme.Yellow : Theme.Green, Theme.dark ? 0.08 : 0.14) : Theme.card
    Component.onCompleted: page.seekAdvice()

    Confetti {
        anchors.fill: parent
        triumph: root.page.triumph
    }

    Column {
        id: lines

        anchors.horizontalCenter: parent.horizontalCenter
        // The advice may come later, and must not move the rest.
        y: Math.round(Math.max(Theme.mediumGap, Math.min((root.height - advice.y - Theme.sp(60)) / 2, root.height - height - Theme.mediumGap)))
        width: Math.min(root.width - 2 * Theme.gap, Theme.sp(400))
        spacing: root.roomy ? Theme.mediumGap : Theme.tinyGap

        Medal {
            anchors.horizontalCenter: parent.horizontalCenter
            width: Theme.dp(root.roomy ? 96 : 40)
            visible: medal > 0 && (root.page.contest === "" || root.awards.isNew)
            medal: root.awards.medal
            celebrates: root.awards.isNew
            Accessible.role: Accessible.Graphic
            Accessible.name: root.awards.title
        }

        Line {
            text: root.page.verdict
            font { pixelSize: root.roomy ? Theme.titleFont : Theme.smallTitleFont; weight: Font.Bold }
            Accessible.role: Accessible.Heading
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            visible: root.result.score !== "" && !(root.page.contest && root.page instanceof ResultPage)
            spacing: Theme.smallGap
            Accessible.role: Accessible.StaticText
            Accessible.name: qsTr("Score %1").arg((root.result.score + " " + root.page.unit).trim())

            Digits {
                id: digits

                // Digits gives each digit 0.63 of the size.
                readonly property int largestThatFits: (lines.width - unit.width - parent.spacing) / (0.63 * Math.max(1, text.length))

                text: root.result.score
                size: Math.min(Theme.fontSize(root.roomy ? 88 : 48), largestThatFits)
            }

            Label {
                id: unit

                y: digits.baselineY - baselineOffset
                visible: text !== ""
                text: root.page.unit
                soft: true
                font { pixelSize: Theme.smallTitleFont; weight: Font.DemiBold }
                Accessible.ignored: true
            }
        }

        Line {
            text: root.page.contest
            font { pixelSize: Theme.headingFont; weight: Font.DemiBold }
        }

        NewBestBadge {
            anchors.horizontalCenter: parent.horizontalCenter
            visible: root.result.newBest && root.page.verdict !== text
        }

        Line {
            text: root.result.remark
            soft: true
            font.pixelSize: Theme.smallFont
        }

        Column {
            width: parent.width
            visible: root.awards.goal !== "" && root.page.contest === "" && root.result.uid !== ""
            topPadding: Theme.tinyGap
            spacing: Theme.tinyGap

            ProgressBar {
                anchors.horizontalCenter: parent.horizontalCenter
                width: Math.min(parent.width, Theme.dp(220))
                share: root.awards.nearness
                accent: Theme.dot(root.page.game.accent)
                Accessible.ignored: true
            }

            Line {
                text: root.awards.goal
                font.pixelSize: Theme.smallFont
            }
        }

        Line {
            id: advice

            visible: true
            topPadding: text ? Theme.smallGap : 0
            text: root.page.advice
            font.pixelSize: Theme.buttonFont
            Accessible.ignored: text === ""
        }
    }
}
