import QtQuick
import Dotcade.Controls

// A few words on the field, which swell, fade and destroy themselves. They stay inside their parent.
Lettering {
    id: root

    // The centre is in pixels.
    required property point centre
    required size
    property real progress

    x: Math.max(size / 2, Math.min(centre.x - width / 2, (parent?.width ?? 0) - width - size / 2))
    y: Math.max(size / 2, Math.min(centre.y - height / 2, (parent?.height ?? 0) - height - size / 2))
    scale: Theme.reducedMotion ? 1 : Math.min(1, 0.6 + 4 * progress)
    opacity: Math.min(1, 4 * (1 - progress))

    // A chain and the formation that it clears end in one place, so the later words move aside.
    Component.onCompleted: {
        for (let index = 0; index < parent.children.length; ++index) {
            const other = parent.children[index];
            if (other !== root && other.x < x + width && x < other.x + other.width && other.y < y + height && y < other.y + other.height) {
                const fitsBelow = other.y + other.height + height + size / 2 <= parent.height;
                centre.y = fitsBelow ? other.y + other.height + height / 2 : other.y - height / 2;
            }
        }
    }

    NumberAnimation on progress {
        to: 1
        duration: 900
        onFinished: root.destroy()
    }
}
