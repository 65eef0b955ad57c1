pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls

Column {
    id: root

    required property RoundPage page
    required property bool large
    readonly property Session session: page as Session

    spacing: Theme.dp(large ? 16 : 4)

    Flow {
        width: parent.width
        spacing: root.large ? Theme.gap : 0

        Repeater {
            id: figures
            model: root.page.model.figures

            Figure {
                required property int index

                width: !root.large ? best.width : index === 0 ? root.width : best.width
                size: root.large && index === 0 ? Theme.dp(72) : best.size
            }
        }

        Figure {
            id: best
            width: Math.floor(root.large ? (root.width - Theme.gap) / 2 : root.width / (figures.count + 1))
            label: qsTr("Best")
            value: root.page.best || "–"
            size: Theme.dp(root.large || width > Theme.dp(100) ? 26 : 20)
        }
    }

    Button {
        id: undo
        visible: (root.session?.justRestarted ?? false) && root.session.canUndoRestart && root.page.round.running
        text: qsTr("Undo restart")
        onClicked: root.session.undoRestart()
    }

    Caption {
        width: parent.width
        visible: text !== "" && !undo.visible
        text: root.session?.pace ?? ""
        soft: (root.session?.lead ?? 0) <= 0
        font.weight: Font.DemiBold
    }

    // A mode without a results screen shows its standing here.
    Flow {
        width: parent.width
        visible: root.page.resultsInPlace && root.page.result.ready
        spacing: Theme.dp(8)

        NewBestBadge { visible: root.page.result.newBest }

        Caption {
            width: Math.min(implicitWidth, root.width)
            topPadding: Theme.dp(4)
            text: root.large || !root.session ? root.page.result.remark : root.page.result.remark.split("\n")[0]
        }
    }
}
