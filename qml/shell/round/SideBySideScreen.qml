pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

// Both rounds of a race: beside each other in a wide window, and one above the other in a tall one.
TitledScreen {
    id: root

    required property SideBySidePage page
    readonly property bool wide: width > height
    // In a low window the controls stand beside the fields, which need all of the height.
    readonly property bool controlsBeside: wide && low
    readonly property real labelHeight: Theme.sp(28)

    title: qsTr("Side by side")

    Item {
        id: stage

        readonly property real fieldSize: Math.floor(root.wide ? Math.min((width - Theme.gap) / 2, height - root.labelHeight)
                                                               : Math.min(width, height / 2 - root.labelHeight - Theme.tinyGap))

        width: parent.width - (root.controlsBeside ? controls.width + Theme.gap : 0)
        height: parent.height - (root.controlsBeside ? 0 : controls.height)

        Grid {
            anchors.centerIn: parent
            columns: root.wide ? 2 : 1
            columnSpacing: Theme.gap
            rowSpacing: Theme.tinyGap

            Repeater {
                model: 2

                Column {
                    id: side

                    required property int index
                    readonly property ReplayPage replay: index === 0 ? root.page.own : root.page.rivals

                    Label {
                        width: stage.fieldSize
                        height: root.labelHeight
                        text: (side.index === 0 ? qsTr("You") : root.page.rivalName) + ": " + side.replay.score
                        font.weight: Font.Bold
                        fontSizeMode: Text.Fit
                        minimumPixelSize: Theme.dp(11)
                        horizontalAlignment: Text.AlignHCenter
                        verticalAlignment: Text.AlignVCenter
                    }

                    Playfield {
                        width: stage.fieldSize
                        page: side.replay
                        navigator: root.shell.navigator
                    }
                }
            }
        }
    }

    ReplayControls {
        id: controls
        x: root.controlsBeside ? parent.width - width : Math.round((parent.width - width) / 2)
        y: Math.round((parent.height - height) / (root.controlsBeside ? 2 : 1))
        width: Math.min(parent.width, root.controlsBeside ? Theme.dp(190) + Theme.sp(40) : Theme.sp(480))
        page: root.page.leader
    }
}
