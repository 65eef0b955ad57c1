pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Kit

// A game draws on this square. A pause hides the game until play time runs again, so that its board cannot be studied.
FieldView {
    id: root

    required property RoundPage page
    required property Navigator navigator
    readonly property Round round: page.round
    readonly property PlayPage playPage: page as PlayPage
    readonly property bool paused: playPage !== null && round.phase === Round.Paused

    function takeKeys(): void {
        if (round.interactive)
            input.forceActiveFocus();
    }

    height: width

    Component.onCompleted: takeKeys()

    Connections {
        target: root.round
        function onPhaseChanged(): void { root.takeKeys(); }
    }

    Card {
        anchors.fill: parent
        radius: root.cornerRadius
    }

    FieldInput {
        id: input
        anchors.fill: parent
        model: root.page.model
        activeFocusOnTab: root.round.interactive || activeFocus
        clip: true

        Accessible.role: Accessible.Canvas
        Accessible.name: qsTr("Playfield")

        GameView {
            id: view
            anchors.fill: parent
            visible: !root.paused && root.round.countdown === 0
            focus: true
            page: root.page
            name: "Field"
        }

        Binding {
            target: view.item
            when: root.page.scoreInField
            property: "resultPending"
            value: root.playPage !== null && root.round.phase === Round.Over && !root.page.result.ready
        }
    }

    When {
        condition: root.round.countdown > 0

        Countdown {
            anchors.fill: parent
            round: root.round
        }
    }

    When {
        condition: root.page.result.awards.stars > 0

        LevelSolved {
            anchors.fill: parent
            page: root.page
        }
    }

    FieldBorder {
        anchors.fill: parent
        radius: root.cornerRadius
        urgent: root.page.model.urgent
    }

    FocusRing {
        focused: input.activeFocus
        innerRadius: root.cornerRadius
    }

    When {
        condition: root.paused

        PauseOverlay {
            anchors.fill: parent
            playPage: root.playPage
            onLeaveRequested: root.navigator.back()
        }
    }
}
