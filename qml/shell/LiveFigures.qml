pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls

Column {
    id: root

    required property Session session
    required property bool large

    spacing: Theme.dp(large ? 16 : 4)

    Flow {
        width: parent.width
        spacing: root.large ? Theme.gap : 0

        Repeater {
            id: figures
            model: root.session.model.figures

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
            value: root.session.best || "–"
            size: Theme.dp(root.large || width > Theme.dp(100) ? 26 : 20)
        }
    }

    // A mode without a results screen shows its standing here.
    Flow {
        width: parent.width
        visible: root.session.resultsInPlace && root.session.result.ready
        spacing: Theme.dp(8)

        NewBestBadge { visible: root.session.result.newBest }

        Caption {
            topPadding: Theme.dp(4)
            text: root.large ? root.session.result.remark : root.session.result.remark.split("\n")[0]
        }
    }
}
