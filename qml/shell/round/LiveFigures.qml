pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dotcade.App
import Dotcade.Controls

Column {
    id: root

    required property RoundPage page
    required property bool large
    readonly property PlayPage playPage: page as PlayPage

    spacing: large ? Theme.gap : Theme.hairGap

    Columns {
        id: grid
        columns: root.large ? 2 : figures.count + 1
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
        visible: root.page.resultsInPlace && root.page.result.ready
        spacing: Theme.smallGap

        NewBestBadge { visible: root.page.result.newBest }

        Caption {
            width: Math.min(implicitWidth, root.width)
            topPadding: Theme.tinyGap
            text: root.large || !root.playPage ? root.page.result.remark : root.page.result.remark.split("\n")[0]
        }
    }
}
