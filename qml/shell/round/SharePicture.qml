pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

// This is the picture that is sent: a title, the starting board and what was earned. All of it follows its width.
Rectangle {
    id: root

    required property SharePage page
    readonly property real unit: width / 360
    readonly property real margin: Math.round(24 * unit)
    readonly property bool hasOneResult: page.results.count === 1

    component Line: ControlLabel {
        required property real size

        height: Math.round(1.35 * size)
        font.pixelSize: Math.max(1, Math.round(size))
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Math.max(1, Math.round(size / 4))
    }

    height: parts.height + 2 * margin
    color: Theme.background

    Column {
        id: parts

        x: root.margin
        y: root.margin
        width: root.width - 2 * x
        spacing: Math.round(10 * root.unit)

        Line {
            width: parts.width
            text: root.page.title
            size: 26 * root.unit
            font.weight: Font.Bold
        }

        Card {
            width: parts.width
            height: Math.round((root.hasOneResult ? 250 : 190) * root.unit)
            visible: root.page.game !== null
            radius: Math.round(18 * root.unit)

            LevelThumbnail {
                anchors.centerIn: parent
                width: parent.height - root.margin
                game: root.page.game
                board: root.page.board
            }

            When {
                condition: root.page.game !== null && root.page.board === ""

                GamePicture { anchors.fill: parent; radius: Math.round(18 * root.unit); game: root.page.game }
            }
        }

        Repeater {
            model: root.page.results

            Item {
                id: result

                required property string title
                required property string score
                required property int medal
                required property int stars

                width: parts.width
                height: Math.round((!score ? 26 : !title ? 48 : root.hasOneResult ? 68 : 42) * root.unit)

                Column {
                    width: result.width - awards.width

                    Line {
                        width: parent.width
                        visible: text !== ""
                        text: result.title
                        size: (root.hasOneResult ? 16 : 13) * root.unit
                        soft: true
                        horizontalAlignment: result.score ? Text.AlignLeft : Text.AlignHCenter
                    }

                    Line {
                        width: parent.width
                        visible: text !== ""
                        text: result.score
                        size: (root.hasOneResult ? 34 : 19) * root.unit
                        font.weight: Font.Bold
                        horizontalAlignment: Text.AlignLeft
                    }
                }

                Row {
                    id: awards
                    anchors { right: parent.right; verticalCenter: parent.verticalCenter }

                    Medal { width: result.height; visible: medal > 0; medal: result.medal }

                    Stars { visible: earned > 0; size: Math.round(36 * root.unit); earned: result.stars }
                }
            }
        }

        Line {
            width: parts.width
            text: "Dotcade"
            size: 15 * root.unit
            soft: true
        }
    }
}
