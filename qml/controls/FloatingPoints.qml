import QtQuick

// "+6", which rises, fades and destroys itself.
Item {
    id: root

    required property int points
    required property real size
    property real progress

    NumberAnimation on progress {
        to: 1
        duration: 600
        onFinished: root.destroy()
    }

    Label {
        x: -width / 2
        y: -height / 2 - (Theme.reducedMotion ? 0 : root.size * 1.5 * Math.sqrt(root.progress))
        opacity: Math.min(1, 3 * (1 - root.progress))
        text: "+" + root.points.toLocaleString(Qt.locale(), "f", 0)
        font.pixelSize: root.size
        font.weight: Font.Bold
        style: Text.Outline
        styleColor: Theme.card
        Accessible.ignored: true
    }
}
