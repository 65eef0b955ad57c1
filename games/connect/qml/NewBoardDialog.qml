pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dotcade.Controls
import Dotcade.Connect

// Asks what the next puzzle starts from.
Dialog {
    id: root

    required property PuzzleEditor model

    function beginWith(board: string): void {
        model.beginWith(board);
        close();
    }

    implicitWidth: Theme.sp(420)

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.smallGap

        RowLayout {
            Heading { Layout.fillWidth: true; text: qsTr("Start from") }

            Button { text: qsTr("Cancel"); iconName: "close"; onClicked: root.close() }
        }

        ButtonGrid {
            Layout.fillWidth: true

            Button {
                focus: true
                text: qsTr("An empty board")
                onClicked: root.beginWith("")
            }

            Button {
                text: qsTr("A random puzzle")
                onClicked: {
                    root.model.beginAtRandom();
                    root.close();
                }
            }
        }

        ScrollList {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: Math.min(count, 5.5) * Theme.dp(52)
            visible: count > 0
            model: root.model.solved
            Accessible.name: qsTr("Levels that you have solved")

            delegate: ListButton {
                id: level

                required property string name
                required property string board

                width: ListView.view.width
                height: Theme.dp(52)
                text: name
                onClicked: root.beginWith(board)

                contentItem: RowLayout {
                    spacing: Theme.mediumGap

                    LevelPicture { implicitWidth: Theme.controlSize; implicitHeight: Theme.controlSize; board: level.board }

                    ControlLabel { Layout.fillWidth: true; text: level.name; horizontalAlignment: Text.AlignLeft }
                }
            }
        }

        Caption {
            Layout.fillWidth: true
            visible: root.model.solved.count === 0
            text: qsTr("You can also start from any level that you have solved.")
        }
    }
}
