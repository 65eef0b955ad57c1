import QtQuick
import Dotcade.App

// Shows a notice in the room of a round's figures, where it moves nothing. It stands under them if it fits there.
// Otherwise it waits until play stops, and then takes their place.
Item {
    id: root

    required property Notices notices
    // What the figures leave free at the foot of this room.
    required property real spareHeight
    required property bool playing
    readonly property bool fits: card.height <= spareHeight
    readonly property bool coversFigures: card.visible && !fits

    Loader {
        id: card
        y: root.fits ? root.height - height : 0
        width: root.width
        active: root.visible && root.notices.text !== ""
        visible: active && (root.fits || !root.playing)

        Component.onCompleted: setSource("../NoticeBar.qml", { notices: root.notices, isCard: true, maximumHeight: Qt.binding(() => root.height) })
    }
}
