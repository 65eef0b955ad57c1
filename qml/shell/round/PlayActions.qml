import QtQuick
import QtQuick.Layouts
import Dotcade.App
import Dotcade.Controls
import Dotcade.Kit
import Dotcade.Shell

// The game's own controls, Finish where only the player can end the round, and Pause where it is under a thumb.
GridLayout {
    id: root

    required property PlayPage page
    required property bool stacked
    required property bool offersPause
    required property bool noticeWaits

    columns: stacked ? 1 : 3
    columnSpacing: Theme.smallGap
    rowSpacing: Theme.hugeGap

    GameView {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        Layout.alignment: Qt.AlignBottom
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

    PauseButton {
        Layout.alignment: Qt.AlignBottom | Qt.AlignRight
        visible: root.offersPause
        page: root.page
        noticeWaits: root.noticeWaits
    }
}
