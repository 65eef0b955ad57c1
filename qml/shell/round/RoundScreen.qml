pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

// Every game is played, replayed and summed up on this screen. RoundFrame decides where its parts stand.
ShellScreen {
    id: root

    required property RoundPage page
    readonly property bool showsResults: page.result.ready && !page.resultsInPlace
    readonly property bool spacious: frame.wide && !low
    // Large text leaves no room for it beside the game's own buttons.
    readonly property bool pauseAtFoot: !frame.wide && Theme.textScale <= 1.25
    property bool showsDetails: page.opensWithDetails

    onShowsResultsChanged: showsDetails = page.opensWithDetails
    showsField: !showsResults
    Accessible.name: page.game.name + ", " + page.subtitle

    RoundFrame {
        id: frame
        screen: root
        headHeight: figures.y + figures.height

        head: [
            RoundBar {
                id: bar
                width: parent.width
                page: root.page
                shell: root.shell
                stacked: frame.wide
                tight: root.low
                offersPause: !root.pauseAtFoot
                noticeWaits: notice.waits
            },
            Column {
                id: figures
                anchors { top: bar.bottom; topMargin: root.spacious ? Theme.hugeGap : Theme.smallGap }
                opacity: notice.coversFigures ? 0 : 1

                LiveFigures {
                    width: bar.width
                    visible: root.showsField
                    page: root.page
                    large: root.spacious
                    leading: large || frame.hasLargeHead || (frame.wide && root.height >= Theme.sp(385))
                    inPairs: large || (frame.wide && Theme.textScale > 1 && root.height >= Theme.sp(330))
                    cramped: !frame.wide && Theme.textScale > 1
                }
            },
            RoundNotice {
                id: notice
                anchors { top: figures.top; bottom: parent.bottom; bottomMargin: Theme.hairGap }
                width: bar.width
                visible: root.showsField
                notices: root.shell.notices
                figuresHeight: figures.height
                playing: root.page.round.interactive
            }
        ]

        stage: [
            Playfield { anchors.centerIn: parent; width: frame.fieldSize; visible: root.showsField; page: root.page; navigator: root.shell.navigator },
            When {
                condition: root.showsResults
                ResultSheet {
                    anchors { fill: parent; margins: -bleed }
                    page: root.page
                    navigator: root.shell.navigator
                    showsDetails: root.showsDetails
                }
            }
        ]

        foot: [
            When {
                condition: root.page instanceof PlayPage && !root.page.result.ready
                PlayActions { width: bar.width; page: root.page as PlayPage; stacked: root.spacious; offersPause: root.pauseAtFoot; noticeWaits: notice.waits }
            },
            When {
                condition: root.page instanceof ReplayPage
                ReplayControls { width: bar.width; page: root.page as ReplayPage }
            },
            When {
                condition: root.page.result.ready
                ResultActions {
                    width: bar.width
                    page: root.page
                    spacing: root.low ? Theme.tinyGap : Theme.smallGap
                    showsDetails: root.showsDetails || root.page.resultsInPlace
                    onDetailsWanted: root.showsDetails = true
                }
            }
        ]
    }

    Flash { anchors.fill: parent; model: root.page.model }
}
