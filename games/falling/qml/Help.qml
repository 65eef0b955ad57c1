import QtQuick
import Dotcade.Controls
import Dotcade.Falling

Column {
    spacing: Theme.gap

    HelpStep {
        id: pressStep
        text: qsTr("Press the dots before they fall out of the field. Except in Waves, every hit brings an extra dot a second later.")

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

    HelpStep {
        id: streakStep
        text: qsTr("In Waves, every five hits in a row raise your multiplier, and a miss sets it back to 1. An escaped dot costs a life, and a wave without a loss gives one back.")

        Digits { anchors.centerIn: parent; text: "×3"; size: Math.round(40 * streakStep.unit) }
    }

    HelpStep {
        id: burstStep
        text: qsTr("A burst pops every dot in its ring, and its number says how many. The longer the chain, the more each dot pays.")

        BurstPicture { anchors.centerIn: parent; width: 88 * burstStep.unit }
    }

    HelpStep {
        id: spikeStep
        text: qsTr("A splitter breaks into two smaller dots. A spike costs a life if you press it, so let it fall.")

        DotShape { x: 10 * spikeStep.unit; y: x; width: 44 * spikeStep.unit; kind: WaveDotList.Splitter }
        DotShape { x: 48 * spikeStep.unit; y: x; width: 44 * spikeStep.unit; kind: WaveDotList.Spike }
    }
}
