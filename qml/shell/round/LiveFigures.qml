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
    readonly property PlayPage playPage: page as PlayPage
    readonly property RoundAwards awards: page.result.awards

    spacing: large ? Theme.gap : Theme.hairGap

    Columns {
        id: grid
        columns: root.large ? 2 : figures.count + (best.visible ? 1 : 0)
        columnSpacing: 0
        rowSpacing: Theme.gap

        Repeater {
            id: figures
            model: root.page.model.figures

            Figure {
                id: figure

                required property int index
                required property bool urgent
                readonly property bool leads: root.large && index === 0

                Layout.columnSpan: leads ? 2 : 1
                size: leads ? Theme.scoreFont : best.size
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

    Button {
        id: undo
        visible: (root.playPage?.justRestarted ?? false) && root.playPage.canUndoRestart && root.page.round.running
        text: qsTr("Undo restart")
        onClicked: root.playPage.undoRestart()
    }

    When {
        condition: (root.playPage?.race.on ?? false) && !undo.visible && !root.page.result.ready

        LeadBar {
            width: root.width
            race: root.playPage.race
            accent: root.page.game.accent
        }
    }

    Caption {
        width: parent.width
        visible: text !== "" && !undo.visible
        text: root.playPage?.pace.text ?? ""
        soft: !(root.playPage?.pace.ahead ?? false)
        font.weight: Font.DemiBold
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.leastFont
        wrapMode: Text.NoWrap
    }

    // A mode without a results screen shows its standing here.
    Flow {
        width: parent.width
        visible: root.page.resultsInPlace && root.page.result.ready && !root.page.isLevel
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
            text: [root.playPage?.race.verdict ?? "", root.large ? root.awards.title : "", root.awards.goal,
                   root.large || !root.playPage || root.awards.medal === 0 ? root.page.result.remark : ""].filter(Boolean).join(root.large ? "\n" : " · ")
        }
    }
}
