import QtQuick

// Turns a wheel's notches and a touchpad's strokes into distances. Flickable's own handling speeds up so much
// that two quick notches skip a screen. It asks for no kind of device, since Wayland calls every mouse a
// touchpad (QTBUG-112432).
MouseArea {
    id: root

    // It lies behind what this shows, so that a view inside gets the wheel first.
    required property Flickable view

    // The distance is in pixels, downwards.
    signal scrolled(real distance)

    parent: view.contentItem
    y: view.contentY
    z: -1
    width: view.width
    height: view.height
    enabled: view.interactive
    acceptedButtons: Qt.NoButton

    onWheel: event => {
        // On X11 the pixels depend on the driver, and a touchpad sends small parts of a notch.
        const inPixels = Qt.platform.pluginName !== "xcb" && (event.phase !== Qt.NoScrollPhase || event.pixelDelta.y !== 0);
        root.scrolled(inPixels ? -event.pixelDelta.y : -event.angleDelta.y / 120 * Theme.dp(80));
    }
}
