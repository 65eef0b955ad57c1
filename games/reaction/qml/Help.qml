import QtQuick
import Dotcade.Controls

Column {
    spacing: Theme.gap

    HelpStep {
        id: waitStep
        text: qsTr("Start a game and wait. A press before the box turns green is a false start.")

        GreenBox {
            anchors.centerIn: parent
            width: Math.round(56 * waitStep.unit)
            lit: false
            border.color: Theme.softText
        }
    }

    HelpStep {
        id: pressStep
        text: Theme.touchInUse ? qsTr("When it turns green, tap it as fast as you can.")
                               : qsTr("When it turns green, press it or Space as fast as you can.")

        GreenBox {
            anchors.centerIn: parent
            width: Math.round(56 * pressStep.unit)
        }
    }

    HelpStep {
        id: stopStep
        text: Theme.touchInUse ? qsTr("In Go/No-Go, leave the stop sign alone. In Choice, tap the box that lights.")
                               : qsTr("In Go/No-Go, leave the stop sign alone. In Choice, press the box that lights, or the key named under it.")

        StopSign {
            anchors.centerIn: parent
            width: Math.round(56 * stopStep.unit)
        }
    }

    HelpStep {
        id: duelStep
        text: Theme.touchInUse ? qsTr("In Duel, two people each take a half. The first tap on green wins the point, and a false start gives it away.")
                               : qsTr("In Duel, two people each take a key. The first press on green wins the point, and a false start gives it away.")

        Row {
            anchors.centerIn: parent
            spacing: Math.round(6 * duelStep.unit)

            Dot { width: Math.round(30 * duelStep.unit); colour: Theme.Blue }
            Dot { width: Math.round(30 * duelStep.unit); colour: Theme.Red }
        }
    }

    HelpStep {
        id: timeStep
        text: qsTr("Lower is better. Under 100 ms is too soon to have seen the box, so it is a false start too.")

        Digits {
            anchors.centerIn: parent
            text: Number(218).toLocaleString(Qt.locale(), "f", 0)
            size: Math.round(30 * timeStep.unit)
        }
    }

    HelpStep {
        id: screenStep
        text: qsTr("This is a game, not a medical test. Your device adds a delay that software cannot see.")

        Rectangle {
            id: display
            anchors.horizontalCenter: parent.horizontalCenter
            y: Math.round(24 * screenStep.unit)
            width: Math.round(64 * screenStep.unit)
            height: Math.round(44 * screenStep.unit)
            radius: 6 * screenStep.unit
            color: Theme.card
            border.color: Theme.softText
            border.width: 2

            GreenBox {
                anchors.centerIn: parent
                width: Math.round(20 * screenStep.unit)
            }
        }

        Rectangle {
            anchors.horizontalCenter: parent.horizontalCenter
            anchors.top: display.bottom
            anchors.topMargin: Math.round(6 * screenStep.unit)
            width: Math.round(28 * screenStep.unit)
            height: 2
            color: Theme.softText
        }
    }
}
