import QtQuick
import QtQuick.Layouts
import Dotcade.App
import Dotcade.Controls
import Dotcade.Kit

// The game's own controls, and Finish where only the player can end the round.
GridLayout {
    id: root

    required property PlayPage page
    required property bool stacked

    columns: stacked ? 1 : 2
    columnSpacing: Theme.smallGap
    rowSpacing: Theme.hugeGap

    GameView {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        page: root.page
        name: "Panel"
    }

    Button {
        Layout.alignment: Qt.AlignBottom
        visible: root.page.endless && !root.page.round.spectating
        enabled: root.page.round.running || root.page.round.phase === Round.Paused
        text: qsTr("Finish")
        onClicked: root.page.round.finish()
    }
}
