pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Falling

// The multiplier, large and faint behind the dots, over a bar for each hit towards the next.
Column {
    id: root

    required property WavesModel model
    required property real unit
    readonly property int multiplier: model.multiplier
    // Rises to 1 with a broken streak, and dies away.
    property real alarm
    readonly property color calmColor: multiplier > 1 ? Theme.wash(Theme.Purple, 0.2 + 0.035 * multiplier)
        : Qt.tint(Theme.card, Qt.alpha(Theme.text, Theme.highContrast ? 0.3 : 0.11))
    readonly property color color: Qt.tint(calmColor, Qt.alpha(Theme.warning, alarm))

    onMultiplierChanged: if (multiplier > 1 && !Theme.reducedMotion) swell.restart()

    // A Label this large would be traced anew whenever a dot passes over it.
    Lettering {
        id: number
        objectName: "multiplier"
        anchors.horizontalCenter: parent.horizontalCenter
        text: "×" + root.multiplier
        color: root.color
        size: (90 + 10 * root.multiplier) * root.unit
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: Math.round(5 * root.unit)

        Repeater {
            model: root.model.hitsPerStep

            Rectangle {
                required property int index

                width: Math.round(26 * root.unit)
                height: Math.round(7 * root.unit)
                color: index < root.model.hitsTowardsNext ? Theme.softText : root.color
            }
        }
    }

    NumberAnimation { id: swell; target: number; property: "scale"; from: 1.45; to: 1; duration: 250; easing.type: Easing.OutCubic }
    NumberAnimation { id: fade; target: root; property: "alarm"; from: 1; to: 0; duration: 700; easing.type: Easing.InQuad }

    Connections {
        target: root.model
        function onStreakBroken(): void { fade.restart(); }
    }
}
