import QtQuick
import QtWayland.Compositor
import QtWayland.Compositor.XdgShell

// Shows one 960x680 window, and plays Reaction in it through the Wayland touch protocol.
Window {
    id: root

    function tap(position: point) {
        const seat = compositor.defaultSeat
        seat.sendTouchPointPressed(client.surface, 0, position)
        seat.sendTouchFrameEvent(client.surface.client)
        seat.sendTouchPointReleased(client.surface, 0, position)
        seat.sendTouchFrameEvent(client.surface.client)
    }

    width: 960
    height: 680
    visible: true

    WaylandCompositor {
        id: compositor
        socketName: "dotcade"

        WaylandOutput {
            sizeFollowsWindow: true
            window: root
        }

        XdgShell {
            onToplevelCreated: (toplevel, surface) => { client.shellSurface = surface }
        }
    }

    ShellSurfaceItem { id: client }

    // The start button, and then the box, which is green within 3 s and stays so for 10.
    Timer {
        property bool started: false

        interval: 4000
        repeat: true
        running: client.surface !== null
        onTriggered: {
            root.tap(started ? Qt.point(628, 340) : Qt.point(628, 550))
            started = !started
        }
    }
}
