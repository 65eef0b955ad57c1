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
                    inPairs: large || (frame.wide && Theme.textScale > 1 && root.height >= Theme.sp(330))
                    cramped: !frame.wide && Theme.textScale > 1
                }
                When {
                    condition: root.showsResults
                    ResultSummary { width: bar.width; page: root.page; large: root.spacious }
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
                ResultDetails { anchors { fill: parent; margins: -bleed } page: root.page; navigator: root.shell.navigator }
            }
        ]

        foot: [
            When {
                condition: root.page instanceof PlayPage && !root.page.result.ready
                PlayActions { width: bar.width; page: root.page as PlayPage; stacked: root.spacious }
            },
            When {
                condition: root.page instanceof ReplayPage
                ReplayControls { width: bar.width; page: root.page as ReplayPage }
            },
            When {
                condition: root.page.result.ready
                ResultActions { width: bar.width; page: root.page; shell: root.shell; spacing: root.spacious ? Theme.smallGap : Theme.tinyGap }
            }
        ]
    }

    Flash { anchors.fill: parent; model: root.page.model }
}
