pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

Column {
    id: root

    required property RoundPage page
    required property bool large
    // The first figure has a row of its own.
    required property bool leading
    // The figures otherwise share one row.
    required property bool inPairs
    // There is no room for both the figures and a result.
    required property bool cramped
    readonly property PlayPage playPage: page as PlayPage
    readonly property RoundAwards awards: page.result.awards

    spacing: large ? Theme.gap : Theme.hairGap

    Columns {
        id: grid
        visible: !(root.cramped && resultInPlace.visible)
        columns: root.inPairs ? 2 : Math.max(1, figures.count + (best.visible ? 1 : 0) - (root.leading ? 1 : 0))
        columnSpacing: 0
        rowSpacing: root.large ? Theme.gap : Theme.hairGap

        Repeater {
            id: figures
            model: root.page.model.figures

            Figure {
                id: figure

                required property int index
                required property bool urgent
                readonly property bool leads: root.leading && index === 0

                Layout.columnSpan: leads ? grid.columns : 1
                size: !leads ? best.size : root.large ? Theme.scoreFont : Theme.dp(56)
                widest: leads ? root.width : best.widest
                color: urgent ? Theme.warning : Theme.text
                transformOrigin: Item.Left

                onValueChanged: if (urgent && !Theme.reducedMotion) beat.restart()

                NumberAnimation { id: beat; target: figure; property: "scale"; from: 1.2; to: 1; duration: Theme.calm }
            }
        }

        Figure {
            id: best
            visible: root.page.ranked
            label: qsTr("Best")
            value: root.page.result.best || "–"
            size: root.width / grid.columns > Theme.sp(100) ? Theme.figureFont : Theme.fontSize(20)
            widest: root.width / grid.columns - Theme.sp(6)
        }
    }

    // Only a large layout has the height to give the button a line of its own.
    Item {
        width: root.width
        height: Math.max(standing.height, undo.visible ? undo.y + undo.height : 0)

        Column {
            id: standing
            width: root.width - (undo.visible && !root.large ? undo.width + Theme.smallGap : 0)
            spacing: root.spacing

            When {
                condition: (root.playPage?.race.on ?? false) && !root.page.result.ready

                LeadBar {
                    width: standing.width
                    race: root.playPage.race
                    accent: root.page.game.accent
                }
            }

            Caption {
                width: parent.width
                visible: text !== ""
                text: root.playPage?.pace.text ?? ""
                soft: !(root.playPage?.pace.ahead ?? false)
                font.weight: Font.DemiBold
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.crampedFont
                wrapMode: Text.NoWrap
            }
        }

        Button {
            id: undo
            x: root.large ? 0 : root.width - width
            y: root.large && standing.height > 0 ? standing.height + Theme.smallGap : 0
            width: root.large ? implicitWidth : Math.min(implicitWidth, Math.round(0.42 * root.width))
            horizontalPadding: root.large ? Theme.dp(20) : Theme.mediumGap
            visible: (root.playPage?.justRestarted ?? false) && root.playPage.canUndoRestart && root.page.round.running
            text: qsTr("Undo restart")
            onClicked: root.playPage.undoRestart()
        }
    }

    // A mode without a results screen shows its standing here.
    Flow {
        id: resultInPlace
        width: parent.width
        visible: root.page.scoreInField && root.page.result.ready
        spacing: Theme.smallGap

        NewBestBadge { visible: root.page.result.newBest }

        When {
            condition: root.awards.medal > 0

            Medal {
                medal: root.awards.medal
                celebrates: root.awards.isNew
                Accessible.role: Accessible.Graphic
                Accessible.name: root.awards.title
            }
        }

        Caption {
            width: Math.min(implicitWidth, root.width)
            topPadding: Theme.tinyGap
            text: Array.of(root.page.contest ? root.page.verdict : "", root.large ? root.awards.title : "", root.awards.goal,
                           root.large ? root.page.result.rank : "",
                           root.large || !root.playPage || root.awards.medal === 0 ? root.page.result.remark : "")
                .filter(Boolean).join(root.large ? "\n" : " · ")
        }
    }
}
