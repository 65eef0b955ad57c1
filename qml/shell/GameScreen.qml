pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls

// The frame that every game shares. Its figures stand beside the field in a wide window, above it in a tall one.
ShellScreen {
    id: root

    required property RoundPage page
    readonly property bool showsResults: page.result.ready && !page.resultsInPlace

    readonly property real edge: low || narrow ? margin : Theme.dp(40)
    readonly property real sideWidth: Theme.dp(low ? 256 : 264)
    // For the bar, the figures and the buttons of a tall window.
    readonly property real reserved: Theme.dp(250)
    readonly property real besideSize: Math.min(height - 2 * edge, width - sideWidth - 3 * margin)
    readonly property real belowSize: Math.min(width - 2 * margin, height - 2 * margin - reserved)
    readonly property bool wide: besideSize >= belowSize
    readonly property bool spacious: wide && !low
    readonly property real fieldSize: Math.floor(Math.max(besideSize, belowSize))

    Item {
        id: frame

        readonly property real figuresY: bar.height + Theme.dp(root.spacious ? 32 : 10)

        x: Math.round((root.width - width) / 2)
        y: Math.round((root.height - height) / 2)
        width: root.wide ? root.sideWidth + root.margin + root.fieldSize
                         : Math.max(root.fieldSize, Math.min(root.width - 2 * root.margin, Theme.dp(400)))
        height: root.wide ? Math.max(root.fieldSize, Math.min(root.height - 2 * root.edge, Theme.dp(600)))
                          : root.height - 2 * root.margin

        GameBar {
            id: bar
            width: root.wide ? root.sideWidth : frame.width
            page: root.page
            arcade: root.arcade
            shell: root.shell
            stacked: root.wide
            tight: root.low
        }

        LiveFigures {
            y: frame.figuresY
            width: bar.width
            visible: !root.showsResults
            page: root.page
            large: root.spacious
        }

        Playfield {
            x: root.wide ? frame.width - width : Math.round((frame.width - width) / 2)
            y: root.wide ? Math.round((frame.height - height) / 2)
                         : Math.round(Theme.dp(150) + (frame.height - root.reserved - height) / 2)
            width: root.fieldSize
            visible: !root.showsResults
            page: root.page
        }

        When {
            condition: root.page instanceof Session && !root.page.result.ready

            PlayActions {
                y: frame.height - height
                width: bar.width
                session: root.page as Session
                stacked: root.spacious
            }
        }

        When {
            condition: root.page instanceof Replay

            ReplayControls {
                y: frame.height - height
                width: bar.width
                replay: root.page as Replay
            }
        }

        When {
            condition: root.page.result.ready && root.page.resultsInPlace

            ResultActions {
                y: frame.height - height
                width: bar.width
                page: root.page
                spacious: root.spacious
            }
        }

        When {
            condition: root.showsResults

            Item {
                anchors.fill: parent

                ResultSummary {
                    id: summary
                    y: frame.figuresY
                    width: bar.width
                    page: root.page
                    large: root.spacious
                }

                ResultActions {
                    id: actions
                    y: frame.height - height
                    width: bar.width
                    page: root.page
                    spacious: root.spacious
                }

                ResultDetails {
                    x: frame.width - width
                    y: root.wide ? 0 : Math.round(summary.y + summary.height) + Theme.dp(12)
                    width: root.wide ? root.fieldSize : frame.width
                    height: (root.wide ? frame.height : actions.y - Theme.dp(12)) - y
                    arcade: root.arcade
                    page: root.page
                }
            }
        }
    }

    Flash {
        anchors.fill: parent
        model: root.page.model
    }
}
