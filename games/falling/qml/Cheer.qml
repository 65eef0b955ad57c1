import QtQuick
import Dotcade.Controls

// A few words on the field, which swell, fade and destroy themselves. They stay inside their parent.
Label {
    id: root

    // In pixels.
    required property point centre
    required property real size
    property real progress

    x: Math.max(size / 2, Math.min(centre.x - width / 2, (parent?.width ?? 0) - width - size / 2))
    y: Math.max(size / 2, Math.min(centre.y - height / 2, (parent?.height ?? 0) - height - size / 2))
    scale: Theme.reducedMotion ? 1 : Math.min(1, 0.6 + 4 * progress)
    // Drawn once, where each step of the scale would make its glyphs anew.
    layer.enabled: true
    layer.smooth: true
    opacity: Math.min(1, 4 * (1 - progress))
    horizontalAlignment: Text.AlignHCenter
    font.pixelSize: size
    font.weight: Font.Bold
    style: Text.Outline
    styleColor: Theme.card
    Accessible.ignored: true

    NumberAnimation on progress {
        to: 1
        duration: 900
        onFinished: root.destroy()
    }
}
