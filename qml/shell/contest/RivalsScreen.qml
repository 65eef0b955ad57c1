pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

Sheet {
    id: root

    required property RivalsPage page

    property bool showsTurns: false

    title: qsTr("Race")
    subtitle: page.game.name
    maximumWidth: Theme.sp(600)

    Choice {
        width: parent.width

        Repeater {
            model: root.page.modes

            Chip {
                required property int index
                required property string name
                required property bool chosen

                text: name
                checked: chosen
                onClicked: root.page.chooseMode(index)
            }
        }
    }

    Section {
        id: ladder

        visible: root.page.bots.count > 0 && !root.showsTurns
        spacing: Theme.tinyGap
        Accessible.name: qsTr("Rivals")

        Repeater {
            model: root.page.bots

            Rung {
                required property int index

                width: ladder.bodyWidth
                accent: root.page.game.accent
                onClicked: root.page.raceBot(index)
                onNextChanged: if (next) Scrolling.follow(this)
                Component.onCompleted: if (next) Scrolling.follow(this)
            }
        }
    }

    Section {
        id: rounds

        visible: !root.showsTurns && (root.page.rounds.count > 0 || root.page.bots.count === 0)
        title: qsTr("Against a best round")
        subtitle: root.page.rounds.count > 0 ? root.page.roundTerms : qsTr("Nobody here has a ranked round in this mode yet.")
        spacing: Theme.tinyGap

        Repeater {
            model: root.page.rounds

            ScoreButton {
                required property int index
                required medal

                width: rounds.bodyWidth
                accent: root.page.game.accent
                onClicked: root.page.raceRound(index)
            }
        }
    }

    Section {
        id: turns

        visible: root.showsTurns
        title: qsTr("Pass it around")
        subtitle: qsTr("Everyone plays the same round")

        Repeater {
            model: root.page.players.count > 1 ? root.page.players : 0

            Switch {
                required property int index
                required property string name
                required property bool chosen

                width: turns.bodyWidth
                text: name
                checked: chosen
                onToggled: root.page.togglePlayer(index)
            }
        }

        Caption {
            width: turns.bodyWidth
            visible: text !== ""
            text: root.page.obstacle
        }

        ButtonGrid {
            Button {
                primary: true
                enabled: root.page.obstacle === ""
                text: qsTr("Start the match")
                onClicked: root.page.passAround()
            }

            Button {
                text: qsTr("Players")
                onClicked: root.shell.navigator.show(Navigator.Players)
            }
        }
    }

    Button {
        width: parent.width
        text: root.showsTurns ? qsTr("Race alone") : qsTr("Pass it around")
        onClicked: root.showsTurns = !root.showsTurns
    }
}
