pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Falling

// These lie under the dots in every mode: the marks of a hit, a miss and a lost life.
// Places and sizes are in field units.
FieldView {
    id: root

    required property AimingModel model

    function pop(centre: point, radius: real, color: color): void {
        // Sparks of one size are painted only once.
        const width = 8 * Math.round((2.4 * radius + 36) * unit / 8);
        if (!Theme.reducedMotion)
            sparks.createObject(effects, { x: centre.x * unit - width / 2, y: centre.y * unit - width / 2, width, color });
    }

    function showPoints(x: real, y: real, points: int): void {
        effects.showPoints(x, y, points);
    }

    Effects {
        id: effects
        anchors.fill: parent
    }

    Component {
        id: sparks
        Sparks {}
    }

    Component {
        id: missMark

        Fading {
            Icon {
                anchors.centerIn: parent
                width: Math.max(16, 20 * root.unit)
                name: "close"
                color: Theme.softText
            }
        }
    }

    Component {
        id: escapeMark

        Fading {
            duration: 700

            Rectangle {
                anchors.centerIn: parent
                width: 120 * root.unit
                height: 20 * root.unit
                radius: height / 2
                color: Theme.warning
            }
        }
    }

    Connections {
        target: root.model

        function onMissed(place: point): void {
            missMark.createObject(effects, { x: place.x * root.unit, y: place.y * root.unit });
        }

        function onLifeLost(x: real): void {
            escapeMark.createObject(effects, { x: x * root.unit, y: root.height });
        }
    }
}
