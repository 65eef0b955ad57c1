pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Kit

// The square on which a game draws. A pause hides the game, so that its board cannot be studied.
Item {
    id: root

    required property Session session
    readonly property Round round: session.round
    readonly property bool paused: round.phase === Round.Paused
    readonly property real radius: Math.round(width / 25)

    function takeKeys(): void {
        if (round.running)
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
        radius: root.radius
    }

    FieldInput {
        id: input
        anchors.fill: parent
        model: root.session.model
        activeFocusOnTab: root.round.interactive || activeFocus
        clip: true

        Accessible.role: Accessible.Canvas
        Accessible.name: qsTr("Playfield")

        GameView {
            id: view
            anchors.fill: parent
            visible: !root.paused
            focus: true
            session: root.session
            name: "Field"
        }

        Binding {
            target: view.item
            when: root.session.resultsInPlace
            property: "resultPending"
            value: root.round.phase === Round.Over && !root.session.result.ready
        }
    }

    FieldBorder {
        anchors.fill: parent
        radius: root.radius
    }

    FocusRing {
        focused: input.activeFocus
        innerRadius: root.radius
    }

    When {
        condition: root.paused

        PauseOverlay {
            anchors.fill: parent
            session: root.session
        }
    }
}
