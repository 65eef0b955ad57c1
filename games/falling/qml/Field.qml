pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Falling

FieldView {
    id: root

    required property FallingModel model

    // The layers exist only now.
    Component.onCompleted: dots.active = true

    FrameAnimation {
        running: root.model.round.running
        onTriggered: root.model.round.sync()
    }

    Marks {
        id: marks
        anchors.fill: parent
        model: root.model
    }

    // The only thing that a frame moves.
    Item {
        y: root.model.dots.slide * root.unit

        // A layer for each size, the smallest on top. With `z` instead, Qt would restack every dot for each new one.
        Repeater {
            id: layers
            model: root.model.dots.largestDiameter - root.model.dots.smallestDiameter + 1

            Item {}
        }

        Instantiator {
            id: dots
            active: false
            model: root.model.dots

            Dot {
                required property int diameter
                required property real sheetX
                required property real sheetY
                required colour

                parent: layers.itemAt(root.model.dots.largestDiameter - diameter)
                x: sheetX * root.unit
                y: sheetY * root.unit
                width: diameter * root.unit

                Accessible.role: Accessible.Graphic
                Accessible.name: qsTr("Dot, %L1 px").arg(diameter)
            }
        }

        // Has the software renderer repaint the whole field, which in a crowd is quicker than working out
        // what moved. Its border lies out of sight.
        Rectangle {
            x: -4
            y: -4 - parent.y
            width: root.width + 8
            height: root.height + 8
            visible: dots.count > 50
            color: "transparent"
            border.color: Theme.card
        }
    }

    Sight {
        x: root.model.sight.x * root.unit - width / 2
        y: root.model.sight.y * root.unit - height / 2
        visible: root.model.sightInUse
    }

    Connections {
        target: root.model

        function onHit(centre: point, radius: real, colour: int, points: int): void {
            marks.pop(centre, radius, Theme.dot(colour));
            marks.showPoints(centre.x, centre.y - radius - 12, points);
        }
    }
}
