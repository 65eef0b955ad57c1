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

            Rectangle {
                required property int index
                readonly property bool played: root.challenge.week[index]

                width: Theme.dp(14)
                height: width
                radius: width / 2
                color: played ? Theme.dot(Theme.Green) : "transparent"
                border.color: Theme.softText
                border.width: played ? 0 : 1
            }
        }
    }

    Caption { text: root.challenge.streak > 0 ? qsTr("Streak: %n day(s)", "", root.challenge.streak) : qsTr("No streak yet") }
}
