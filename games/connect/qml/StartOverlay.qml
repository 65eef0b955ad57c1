pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.Controls
import Dotcade.Connect

// Names the mode's rule, over blank dots that give nothing away.
Item {
    id: root

    required property ConnectModel model
    required property real pitch
    required property real dotSize

    function takeFocus(): void {
        if (startButton.visible)
            startButton.forceActiveFocus();
    }

    onVisibleChanged: takeFocus()
    Component.onCompleted: takeFocus()

    Grid {
        anchors.centerIn: parent
        columns: root.model.side
        spacing: root.pitch - root.dotSize

        Repeater {
            model: root.model.side * root.model.side

            Disc {
                width: root.dotSize
                color: Theme.well
            }
        }
    }

    Card {
        anchors.centerIn: parent
        // It ends between two columns of dots, and between two rows.
        width: Math.min(2 * Math.ceil(Theme.sp(280) / root.pitch / 2), root.model.side) * root.pitch - Theme.dp(8)
        height: Math.min(2 * Math.ceil((content.height + Theme.dp(24)) / root.pitch / 2) * root.pitch, root.height - Theme.dp(8)) - Theme.dp(8)

        Column {
            id: content
            anchors.centerIn: parent
            width: parent.width - 2 * Theme.dp(20)
            spacing: Theme.mediumGap

            Diagram {
                anchors.horizontalCenter: parent.horizontalCenter
                visible: root.height > Theme.sp(420)
                columns: 2
                spacing: Theme.dp(40)
                colours: [Theme.Purple, Theme.Purple, Theme.Purple, Theme.Purple]
                path: [0, 1, 3, 2, 0]
            }

            Heading {
                width: parent.width
                height: Math.min(implicitHeight, root.height * 0.3)
                text: root.model.round.rule
                fontSizeMode: Text.Fit
                horizontalAlignment: Text.AlignHCenter
            }

            Caption {
                width: parent.width
                height: Math.min(implicitHeight, root.height * 0.24)
                bottomPadding: Theme.tinyGap
                visible: root.model.teaching
                fontSizeMode: Text.Fit
                text: qsTr("Link dots of one colour. Close a loop to clear them all.")
                horizontalAlignment: Text.AlignHCenter
            }

            Button {
                id: startButton
                anchors.horizontalCenter: parent.horizontalCenter
                width: Math.max(implicitWidth, Theme.dp(160))
                primary: true
                text: qsTr("Start")
                onClicked: root.model.round.start()
                Accessible.description: root.model.round.rule + (Theme.touchInUse ? "" : " " + qsTr("The arrows move. Space starts and ends a path."))
            }
        }
    }
}
