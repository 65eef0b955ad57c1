pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls

Column {
    spacing: Theme.gap

    HelpStep {
        id: linkStep
        text: qsTr("Drag through neighbours of one colour, across or up and down. Let go to clear them for 1 point each. Drag back to undo a link.")

        Diagram {
            anchors.centerIn: parent
            columns: 3
            spacing: 28 * linkStep.unit
            colours: [Theme.Red, Theme.Red, Theme.Green,
                      Theme.Blue, Theme.Red, Theme.Red,
                      Theme.Yellow, Theme.Purple, Theme.Blue]
            path: [0, 1, 4, 5]
        }
    }

    HelpStep {
        id: loopStep
        text: qsTr("Close a loop to clear every dot of its colour, for 2 points each. None of the new dots has that colour.")

        Diagram {
            anchors.centerIn: parent
            columns: 3
            spacing: 28 * loopStep.unit
            colours: [Theme.Blue, Theme.Blue, Theme.Yellow,
                      Theme.Blue, Theme.Blue, Theme.Red,
                      Theme.Green, Theme.Purple, Theme.Blue]
            path: [0, 1, 4, 3, 0]
            marked: [0, 1, 3, 4, 8]
        }
    }

    HelpStep {
        id: anchorStep
        text: qsTr("In puzzles nothing drops in. Clear every dot, unless there are anchors or ice. An anchor leaves when it reaches the bottom.")

        AnchorMark { anchors.centerIn: parent; width: 2 * Math.round(24 * anchorStep.unit) }
    }

    HelpStep {
        id: iceStep
        text: qsTr("Ice stays in its cell, and breaks when a dot is cleared there. Par, the fewest moves possible, earns three stars.")

        IceTile { anchors.centerIn: parent; width: 2 * Math.round(30 * iceStep.unit) }
        Dot { anchors.centerIn: parent; width: 2 * Math.round(17 * iceStep.unit); colour: Theme.Red }
    }

    HelpStep {
        id: keyStep
        visible: !Theme.touchInUse
        text: qsTr("On a keyboard, the arrows move, Space starts and ends a path, and Backspace undoes a link.")

        Repeater {
            model: 4

            Rectangle {
                id: key

                required property int index

                x: Math.round([38, 11, 38, 65][index] * keyStep.unit)
                y: Math.round((index === 0 ? 24 : 51) * keyStep.unit)
                width: Math.round(24 * keyStep.unit)
                height: width
                radius: 5 * keyStep.unit
                color: Theme.card
                border.color: Theme.softText

                Icon {
                    anchors.centerIn: parent
                    width: key.width * 0.7
                    name: "back"
                    rotation: [90, 0, 270, 180][key.index]
                }
            }
        }
    }
}
