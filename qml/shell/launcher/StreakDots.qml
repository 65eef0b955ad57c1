pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls

// The last seven days, and the streak in words.
Column {
    id: root

    required property DailyChallenge challenge

    spacing: Theme.tinyGap

    Row {
        spacing: Theme.tinyGap

        Repeater {
            model: 7

            Disc {
                required property int index
                readonly property bool played: root.challenge.week[index]

                width: Theme.dp(14)
                color: played ? Theme.dot(Theme.Green) : "transparent"
                rimColor: Theme.softText
                rimWidth: played ? 0 : 1
            }
        }
    }

    Caption { text: root.challenge.streak > 0 ? qsTr("Streak: %n day(s)", "", root.challenge.streak) : qsTr("No streak yet") }
}
