pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Falling

FieldView {
    id: root

    required property WavesModel model

    // The place and the size are in field units.
    function cheer(x: real, y: real, text: string, size: real, color: color): void {
        cheerComponent.createObject(cheers, { centre: Qt.point(x * unit, y * unit), text, color, size: Math.max(14, Math.round(size * unit)) });
    }

    function blast(centre: point): void {
        const width = 2 * model.dots.burstReach * unit;
        if (!Theme.reducedMotion)
            shockwave.createObject(marks, { x: centre.x * unit - width / 2, y: centre.y * unit - width / 2, width, z: -1 });
    }

    FrameAnimation {
        running: root.model.round.running
        onTriggered: root.model.round.sync()
    }

    StreakGlow {
        anchors.fill: parent
        model: root.model
    }

    // The floor glows while a dot is about to take a life.
    Rectangle {
        y: root.height - height
        width: root.width
        height: Math.round(70 * root.unit)
        visible: opacity > 0
        opacity: root.model.inDanger ? 1 : 0
        gradient: Gradient {
            GradientStop { position: 0; color: Qt.alpha(Theme.dot(Theme.Red), 0) }
            GradientStop { position: 1; color: Qt.alpha(Theme.dot(Theme.Red), 0.4) }
        }

        Behavior on opacity { NumberAnimation { duration: Theme.calm } }
    }

    MultiplierMeter {
        x: (root.width - width) / 2
        y: Math.round(470 * root.unit - height)
        visible: !root.model.breathing
        model: root.model
        unit: root.unit
    }

    WaveBanner {
        anchors.fill: parent
        visible: root.model.breathing
        opacity: visible ? 1 : 0
        model: root.model

        Behavior on opacity {
            SequentialAnimation {
                // The last wave's cheers fade first.
                PauseAnimation { duration: root.model.wave > 1 ? 800 : 0 }
                NumberAnimation { duration: Theme.calm }
            }
        }
    }

    Marks {
        id: marks
        anchors.fill: parent
        model: root.model
    }

    Item {
        id: cheers
        objectName: "cheers"
        anchors.fill: parent
    }

    When {
        condition: root.model.pointedAt.x > 0

        Finger {
            x: root.model.pointedAt.x * root.unit
            y: (root.model.pointedAt.y + 22) * root.unit
            size: Math.round(90 * root.unit)
            taps: true
        }
    }

    // Nothing may cover a dot, so they come last.
    Item {
        Repeater {
            model: root.model.dots

            MovingDot {
                unit: root.unit
                reach: root.model.dots.burstReach
            }
        }
    }

    Sight {
        x: root.model.sight.x * root.unit - width / 2
        y: root.model.sight.y * root.unit - height / 2
        visible: root.model.sightInUse
    }

    Component {
        id: cheerComponent
        Cheer {}
    }

    Component {
        id: shockwave
        Shockwave {}
    }

    Connections {
        target: root.model

        function onPopped(centre: point, radius: real, kind: int, colour: int, points: int): void {
            if (kind === WaveDotList.Burst)
                root.blast(centre);
            else
                marks.pop(centre, radius * (1 + 0.12 * (root.model.multiplier - 1)), kind === WaveDotList.Spike ? Theme.text : Theme.dot(colour));
            if (points > 0)
                marks.showPoints(centre.x, centre.y - radius - 12, points);
        }

        function onChainEnded(centre: point, length: int, points: int): void {
            root.cheer(centre.x, centre.y, qsTr("Chain of %L1\n+%L2").arg(length).arg(points), length < 8 ? 26 : 42, Theme.text);
        }

        function onFormationCleared(centre: point, bonus: int): void {
            root.cheer(centre.x, centre.y + 64, qsTr("All clear +%L1").arg(bonus), 24, Theme.text);
        }

        function onStreakBroken(lostMultiplier: int): void {
            root.cheer(300, 310, qsTr("×%L1 lost").arg(lostMultiplier), 24 + 5 * lostMultiplier, Theme.warning);
        }

        function onLifeGained(): void {
            root.cheer(300, 530, qsTr("A life back!"), 28, Theme.text);
        }
    }
}
