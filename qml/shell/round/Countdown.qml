import QtQuick
import Dotcade.Controls
import Dotcade.Kit

// Covers the field until play time starts or goes on, and names the mode's rule meanwhile.
FieldView {
    id: root

    required property Round round
    readonly property int count: round.countdown

    onCountChanged: if (!Theme.reducedMotion) beat.restart()

    Card {
        anchors.fill: parent
        radius: root.cornerRadius
    }

    Heading {
        id: number
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -Math.round(50 * root.unit)
        text: root.count
        font.pixelSize: Math.round(180 * root.unit)
        Accessible.name: qsTr("Starting in %L1").arg(root.count)

        NumberAnimation on scale {
            id: beat
            running: false
            from: 1.25
            to: 1
            duration: Theme.calm
            easing.type: Easing.OutCubic
        }
    }

    FieldLabel {
        anchors { fill: parent; margins: Math.round(48 * root.unit); topMargin: Math.round(380 * root.unit) }
        text: root.round.rule
        soft: true
        unit: root.unit
        size: 22
        verticalAlignment: Text.AlignTop
    }
}
