import QtQuick
import Dotcade.Controls

Column {
    spacing: Theme.gap

    HelpStep {
        id: pressStep
        text: qsTr("Press the dots before they fall out of the field. Every hit brings an extra dot a second later.")

        Dot { x: 14 * pressStep.unit; y: 14 * pressStep.unit; width: 36 * pressStep.unit; colour: Theme.Red }
        Dot { x: 66 * pressStep.unit; y: 28 * pressStep.unit; width: 14 * pressStep.unit; colour: Theme.Blue }
        Dot { x: 44 * pressStep.unit; y: 60 * pressStep.unit; width: 24 * pressStep.unit; colour: Theme.Green }
    }

    HelpStep {
        id: pointsStep
        text: qsTr("The smaller the dot, the more it pays: from 1 point for the largest to 10 for the smallest.")

        Dot { x: 10 * pointsStep.unit; y: 16 * pointsStep.unit; width: 44 * pointsStep.unit; colour: Theme.Yellow }
        Dot { x: 70 * pointsStep.unit; y: 34 * pointsStep.unit; width: 8 * pointsStep.unit; colour: Theme.Purple }

        Digits {
            x: 32 * pointsStep.unit - width / 2
            y: 66 * pointsStep.unit
            text: "+" + Number(1).toLocaleString(Qt.locale(), "f", 0)
            size: Math.round(16 * pointsStep.unit)
        }

        Digits {
            x: 74 * pointsStep.unit - width / 2
            y: 66 * pointsStep.unit
            text: "+" + Number(10).toLocaleString(Qt.locale(), "f", 0)
            size: Math.round(16 * pointsStep.unit)
        }
    }

    HelpStep {
        id: sightStep
        text: Theme.touchInUse ? qsTr("Several fingers work at once.")
                               : qsTr("On a keyboard, the arrows move a sight and Space presses.")

        Dot { anchors.centerIn: parent; width: 52 * sightStep.unit; colour: Theme.Blue }
        Sight { anchors.centerIn: parent; visible: !Theme.touchInUse; Accessible.ignored: true }
    }
}
