pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Falling

FieldView {
    id: root

    required property WavesModel model

    // The place and the size are in field units.
    function cheer(x: real, y: real, text: string, size: real, color: color): void {
        cheerComponent.createObject(marks, { centre: Qt.point(x * unit, y * unit), text, color, size: Math.max(14, Math.round(size * unit)) });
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

    // The floor glows while a dot is about to take a life.
    Rectangle {
        y: root.height - height
        width: root.width
        height: Math.round(70 * root.unit)
        visible: opacity > 0
        opacity: root.model.inDanger ? 1 : 0
        gradient: Gradient {
            GradientStop { position: 0; color: Theme.card }
            GradientStop { position: 1; color: Theme.wash(Theme.Red, 0.4) }
        }

        Behavior on opacity { NumberAnimation { duration: Theme.calm } }
    }

    MultiplierMeter {
        x: (root.width - width) / 2
        y: Math.round(320 * root.unit)
        visible: !root.model.breathing
        model: root.model
        unit: root.unit
    }

    Hearts {
        id: hearts
        x: (root.width - width) / 2
        y: root.height - height - 14 * root.unit
        lives: root.model.lives
        most: root.model.mostLives
        size: Math.max(16, Math.round(24 * root.unit))
    }

    FieldLabel {
        x: 30 * root.unit
        y: hearts.y - height - 8 * root.unit
        width: root.width - 2 * x
        height: 90 * root.unit
        visible: text !== "" && !root.model.breathing
        text: root.model.lesson
        soft: true
        unit: root.unit
        size: 19
        leastSize: 12
        verticalAlignment: Text.AlignBottom
    }

    WaveBanner {
        anchors.fill: parent
        visible: root.model.breathing
        opacity: visible ? 1 : 0
        model: root.model

        Behavior on opacity {
            SequentialAnimation {
                // The last wave's cheers fade first.
                PauseAnimation { duration: root.model.wave > 1 ? 600 : 0 }
                NumberAnimation { duration: Theme.calm }
            }
        }
    }

    Item {
        Repeater {
            model: root.model.dots

            MovingDot {
                unit: root.unit
                reach: root.model.dots.burstReach
            }
        }
    }

    Marks {
        id: marks
        anchors.fill: parent
        model: root.model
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
                marks.pop(centre, radius, kind === WaveDotList.Spike ? Theme.text : Theme.dot(colour));
            if (points > 0)
                marks.showPoints(centre.x, centre.y - radius - 12, points);
        }

        function onChainEnded(centre: point, length: int, points: int): void {
            root.cheer(centre.x, centre.y, qsTr("Chain of %L1\n+%L2").arg(length).arg(points), length < 8 ? 26 : 42, Theme.text);
        }

        function onFormationCleared(centre: point, bonus: int): void {
            root.cheer(centre.x, centre.y + 14, qsTr("All clear +%L1").arg(bonus), 20, Theme.softText);
        }

        function onStreakBroken(lostMultiplier: int): void {
            root.cheer(300, 310, qsTr("×%L1 lost").arg(lostMultiplier), 30, Theme.warning);
        }

        function onLifeGained(): void {
            root.cheer(300, 530, qsTr("A life back!"), 28, Theme.text);
        }
    }
}
