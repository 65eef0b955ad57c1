pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

// The frame that every game shares. Its figures stand beside the field in a wide window, above it in a tall one.
ShellScreen {
    id: root

    required property RoundPage page
    readonly property bool showsResults: page.result.ready && !page.resultsInPlace

    // A low window has width to spare, which the figures and a hint can use.
    readonly property real sideWidth: low ? Math.max(Theme.dp(152) + Theme.sp(104), Math.min(width - height - margin, Theme.sp(340)))
                                          : Theme.dp(104) + Theme.sp(160)
    // In a tall window the figures and the buttons each get a fixed height, so that the field never moves.
    readonly property real bandHeight: Theme.dp(62) + Theme.sp(30)
    // Only a long result of a round that ends in place, in large text, can need more.
    readonly property bool standingOverflows: page.result.ready && figures.height > bandHeight + Theme.mediumGap
    readonly property real barHeight: Theme.smallGap + Theme.sp(36)
    readonly property real besideSize: Math.min(height - 2 * topMargin, width - sideWidth - 3 * margin)
    readonly property real belowSize: Math.min(width - 2 * margin,
                                               height - 2 * (margin + bandHeight) - barHeight - Theme.hugeGap)
    readonly property bool wide: besideSize >= belowSize
    readonly property bool spacious: wide && !low
    readonly property real fieldSize: Math.floor(Math.max(besideSize, belowSize))

    showsField: !showsResults
    Accessible.name: page.game.name + ", " + page.subtitle

    // It scrolls only when large text leaves no other way.
    ScrollArea {
        id: area
        anchors.fill: parent
        Accessible.ignored: !interactive

        Item {
            width: parent.width
            height: root.height - 2 * area.bleed + frame.height - frame.room

            // Anchors hold the parts, because Qt 6.4 loses changes in layouts that are nested this deep.
            Item {
                id: frame

                readonly property real room: root.wide ? Math.max(root.fieldSize, Math.min(root.height - 2 * root.topMargin, Theme.sp(600)))
                                                       : root.height - 2 * root.margin

                anchors.centerIn: parent
                width: root.wide ? root.sideWidth + root.margin + root.fieldSize
                                 : Math.max(root.fieldSize, Math.min(root.columnWidth, Theme.sp(400)))
                height: Math.max(room, root.wide ? figures.y + figures.height + actions.height
                                     : stage.above + stage.leastHeight + stage.below)

                RoundBar {
                    id: bar
                    width: root.wide ? root.sideWidth : parent.width
                    page: root.page
                    shell: root.shell
                    stacked: root.wide
                    tight: root.low
                }

                Column {
                    id: figures
                    anchors { top: bar.bottom; topMargin: root.spacious ? Theme.hugeGap : Theme.smallGap }
                    width: bar.width
                    opacity: notice.coversFigures ? 0 : 1

                    LiveFigures {
                        width: bar.width
                        visible: !root.showsResults
                        page: root.page
                        large: root.spacious
                        cramped: !root.wide && Theme.textScale > 1
                    }

                    When {
                        condition: root.showsResults

                        ResultSummary {
                            width: bar.width
                            page: root.page
                            large: root.spacious
                        }
                    }
                }

                Item {
                    id: stage

                    readonly property real above: Theme.mediumGap + (root.showsResults || root.standingOverflows ? figures.y + figures.height
                                                                                               : root.barHeight + Theme.smallGap + root.bandHeight)
                    readonly property real below: (root.showsResults ? actions.height : root.bandHeight) + Theme.mediumGap
                    readonly property real leastHeight: root.showsResults ? Theme.dp(140) : root.standingOverflows ? root.fieldSize : 0

                    anchors { left: parent.left; right: parent.right; leftMargin: root.wide ? bar.width + root.margin : 0 }
                    y: root.wide ? area.contentY : above
                    height: root.wide ? frame.room : frame.height - above - below

                    Playfield {
                        anchors.centerIn: parent
                        width: root.fieldSize
                        visible: !root.showsResults
                        page: root.page
                        navigator: root.shell.navigator
                    }

                    When {
                        condition: root.showsResults

                        ResultDetails {
                            anchors { fill: parent; margins: -bleed }
                            page: root.page
                            navigator: root.shell.navigator
                        }
                    }
                }

                Column {
                    id: actions
                    anchors.bottom: parent.bottom
                    width: bar.width

                    When {
                        condition: root.page instanceof PlayPage && !root.page.result.ready

                        PlayActions {
                            width: bar.width
                            page: root.page as PlayPage
                            stacked: root.spacious
                        }
                    }

                    When {
                        condition: root.page instanceof ReplayPage

                        ReplayControls {
                            width: bar.width
                            page: root.page as ReplayPage
                        }
                    }

                    When {
                        condition: root.page.result.ready

                        ResultActions {
                            width: bar.width
                            page: root.page
                            shell: root.shell
                            spacing: root.spacious ? Theme.smallGap : Theme.tinyGap
                        }
                    }
                }

                RoundNotice {
                    id: notice
                    y: figures.y
                    width: bar.width
                    height: (root.wide ? actions.y : stage.y) - Theme.smallGap - y
                    visible: root.showsField
                    notices: root.shell.notices
                    spareHeight: root.wide ? height - figures.height - Theme.smallGap : 0
                    playing: root.page.round.interactive
                }
            }
        }
    }

    Flash {
        anchors.fill: parent
        model: root.page.model
    }
}
