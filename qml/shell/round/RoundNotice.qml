import QtQuick
import Dotcade.App
import Dotcade.Controls

// A notice stands under a round's figures if it fits there, so that it moves nothing. Otherwise it waits until play
// stops, and then takes their place.
Item {
    id: root

    required property Notices notices
    required property real figuresHeight
    required property bool playing
    readonly property bool fits: figuresHeight + Theme.smallGap + card.height <= height
    readonly property bool coversFigures: card.visible && !fits
    readonly property bool waits: card.active && !card.visible

    Loader {
        id: card
        y: root.fits ? root.height - height : 0
        width: root.width
        active: root.visible && root.notices.text !== ""
        visible: active && (root.fits || !root.playing)

        Component.onCompleted: setSource("../NoticeBar.qml", { notices: root.notices, isCard: true, maximumHeight: Qt.binding(() => root.height) })
    }
}
