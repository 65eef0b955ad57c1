pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dotcade.App
import Dotcade.Controls
import Dotcade.Kit
import Dotcade.Shell

// A group of levels is a trail that winds down its card, in the group's colour.
Section {
    id: root

    required property LevelsPage page
    // These seven come from a LevelGroupRow.
    required property string name
    required property string stars
    required property string lock
    required property RowList levels
    required property int accent
    required property string emblem
    required property bool finished

    readonly property int across: bodyWidth >= Theme.dp(420) ? 5 : 4
    readonly property real stride: Math.floor((bodyWidth + Theme.gap) / across)
    readonly property real tileWidth: stride - Theme.gap
    readonly property real tileHeight: tileWidth + Theme.dp(16)

    function cornerOf(level: int): point {
        const row = Math.floor(level / across);
        return Qt.point((row % 2 === 0 ? level % across : across - 1 - level % across) * stride, row * (tileHeight + Theme.gap));
    }

    color: lock ? Theme.card : Theme.wash(accent, 0.12)
    spacing: Theme.mediumGap
    Accessible.name: name

    RowLayout {
        width: parent.width
        spacing: Theme.mediumGap

        Emblem {
            Layout.preferredWidth: Theme.controlSize
            emblem: root.emblem
            accent: root.accent
            muted: root.lock !== ""
        }

        TwoLines {
            title: root.name
            titleFont { pixelSize: Theme.headingFont; weight: Font.Bold }
            detail: root.lock || root.stars
            Accessible.role: Accessible.Heading
            Accessible.name: `${title}, ${detail}`
        }

        Icon {
            visible: root.finished || root.lock !== ""
            name: root.finished ? "check" : "lock"
            color: root.finished ? Theme.text : Theme.softText
        }
    }

    Item {
        width: parent.width
        height: root.cornerOf(root.levels.count - 1).y + root.tileHeight
        visible: root.levels.count > 0

        Repeater {
            model: root.levels

            LevelTile {
                id: tile

                // This is the way back to the level before.
                readonly property point back: Qt.point(root.cornerOf(index - 1).x - x, root.cornerOf(index - 1).y - y)

                x: root.cornerOf(index).x
                y: root.cornerOf(index).y
                width: root.tileWidth
                height: root.tileHeight
                game: root.page.game
                accent: root.accent
                onClicked: root.page.play(level)

                Rectangle {
                    x: tile.back.x < 0 ? -width : tile.back.x > 0 ? tile.width : (tile.width - width) / 2
                    y: tile.back.y < 0 ? -height : (tile.height - height) / 2
                    width: tile.back.y < 0 ? Theme.dp(6) : Theme.gap
                    height: tile.back.y < 0 ? Theme.gap : Theme.dp(6)
                    z: -2
                    visible: tile.index > 0
                    color: tile.open ? Theme.dot(root.accent) : Theme.wash(root.accent, 0.3)
                }
            }
        }
    }
}
