pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

// Shows both rounds of a race, beside each other in a wide window and one above the other in a tall one.
TitledScreen {
    id: root

    required property SideBySidePage page
    readonly property bool wide: width > height
    // In a low window the controls stand beside the fields, which need all of the height.
    readonly property bool controlsBeside: wide && low
    readonly property real labelHeight: Theme.sp(28)

    title: qsTr("Side by side")
    showsField: true

    GridLayout {
        anchors.fill: parent
        columns: root.controlsBeside ? 2 : 1
        columnSpacing: Theme.gap
        rowSpacing: 0

        Item {
            id: stage

            readonly property real fieldSize: Math.floor(root.wide ? Math.min((width - Theme.gap) / 2, height - root.labelHeight)
                                                                   : Math.min(width, height / 2 - root.labelHeight - Theme.tinyGap))

            Layout.fillWidth: true
            Layout.fillHeight: true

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
                            minimumPixelSize: Theme.crampedFont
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
            Layout.alignment: Qt.AlignCenter
            Layout.fillHeight: false
            Layout.fillWidth: !root.controlsBeside
            Layout.maximumWidth: Theme.sp(480)
            Layout.preferredWidth: Theme.dp(190) + Theme.sp(40)
            page: root.page.leader
        }
    }
}
