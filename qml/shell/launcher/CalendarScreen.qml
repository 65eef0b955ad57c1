pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

Sheet {
    id: root

    required property CalendarPage page

    title: qsTr("Calendar")
    maximumWidth: Theme.sp(900)

    Columns {
        id: halves
        leastColumnWidth: Theme.sp(330)

        Column {
            id: month

            readonly property real dayWidth: Math.floor(width / 7)
            readonly property real dayHeight: Theme.dp(42) + Theme.sp(18)

            spacing: Theme.tinyGap

            RowLayout {
                width: month.width

                Button {
                    text: qsTr("Month before")
                    iconName: "back"
                    onClicked: root.page.turn(-1)
                }

                Heading {
                    Layout.fillWidth: true
                    text: root.page.month
                    horizontalAlignment: Text.AlignHCenter
                }

                Button {
                    enabled: root.page.hasNextMonth
                    text: qsTr("Month after")
                    iconName: "forward"
                    onClicked: root.page.turn(1)
                }
            }

            Row {
                Repeater {
                    model: root.page.weekdays

                    ControlLabel {
                        required property string modelData

                        width: month.dayWidth
                        leftPadding: Theme.hairGap
                        rightPadding: Theme.hairGap
                        text: modelData
                        soft: true
                        font.pixelSize: Theme.tinyFont
                        fontSizeMode: Text.HorizontalFit
                        minimumPixelSize: Theme.crampedFont
                    }
                }
            }

            Item {
                id: days

                width: month.width
                height: Math.ceil((root.page.leadingDays + root.page.days.count) / 7) * month.dayHeight
                Keys.onPressed: event => event.accepted = ArrowFocus.step(days, event.key)

                Repeater {
                    model: root.page.days

                    DayTile {
                        readonly property int place: root.page.leadingDays + number - 1

                        x: place % 7 * width
                        y: Math.floor(place / 7) * height
                        width: month.dayWidth
                        height: month.dayHeight
                        onClicked: {
                            root.page.chooseDay(number);
                            Scrolling.follow(play);
                        }
                    }
                }
            }
        }

        Section {
            id: chosen
            title: root.page.day

            RowLayout {
                width: chosen.bodyWidth
                visible: root.page.game !== null
                spacing: Theme.mediumGap

                Item {
                    implicitWidth: Theme.dp(halves.columns > 1 && !root.low ? 140 : 84)
                    implicitHeight: implicitWidth

                    LevelThumbnail { width: parent.width; game: root.page.game; board: root.page.board }
                }

                ColumnLayout {
                    spacing: Theme.tinyGap

                    Label {
                        Layout.fillWidth: true
                        text: root.page.levelName
                        font.weight: Font.DemiBold
                    }

                    Stars {
                        size: Theme.dp(26)
                        earned: root.page.stars
                        Accessible.role: Accessible.StaticText
                        Accessible.name: qsTr("Stars %1").arg(earned)
                    }

                    Caption {
                        Layout.fillWidth: true
                        visible: !root.page.isToday
                        text: qsTr("Playing late earns stars, but mends no streak.")
                    }
                }
            }

            ButtonGrid {
                id: play

                Button {
                    visible: root.page.game !== null
                    primary: true
                    text: qsTr("Play")
                    Accessible.name: `${text} ${root.page.levelName}`
                    onClicked: root.page.play()
                }

                Button {
                    text: qsTr("Share")
                    onClicked: root.page.share()
                }
            }

            Repeater {
                model: root.page.rounds

                ScoreButton {
                    required medal

                    width: chosen.bodyWidth
                    accent: Theme.Green
                    onClicked: root.shell.navigator.show(Navigator.Result, key)
                }
            }
        }
    }
}
