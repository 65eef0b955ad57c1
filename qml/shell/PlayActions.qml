import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Kit

// The game's own controls, and Finish where only the player can end the round.
Item {
    id: root

    required property Session session
    required property bool stacked
    readonly property bool underWay: session.round.phase === Round.Running || session.round.phase === Round.Paused

    implicitHeight: stacked && finish.visible ? panel.height + Theme.dp(32) + finish.height
                                              : Math.max(panel.height, finish.height)

    GameView {
        id: panel
        width: root.stacked || !finish.visible ? root.width : finish.x - Theme.gap
        page: root.session
        name: "Panel"
    }

    Button {
        id: finish
        x: root.stacked ? 0 : root.width - width
        y: root.height - height
        visible: root.session.endless && !root.session.round.spectating
        enabled: root.underWay
        text: qsTr("Finish")
        onClicked: root.session.round.finish()
    }
}
