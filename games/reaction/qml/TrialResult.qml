import QtQuick
import Dotcade.Controls
import Dotcade.Reaction

// How a round ended: its verdict, and its time in the box. In Single, a press on the box starts the next try.
Item {
    id: root

    required property ReactionModel model
    required property real unit
    readonly property bool hit: model.time !== ""
    readonly property bool offersAnother: model.singleTrial && model.canStart

    FieldLabel {
        id: verdict
        anchors { top: parent.top; left: parent.left; right: parent.right; margins: Math.round(16 * unit) }
        height: Math.round((root.model.singleTrial ? 64 : 150) * unit)
        text: root.model.verdict
        color: root.hit ? Theme.text : Theme.warning
        unit: root.unit
        size: 36
        leastSize: 20
        font.weight: Font.Bold
        Accessible.role: Accessible.Heading
    }

    FieldLabel {
        anchors { top: verdict.bottom; bottom: box.top; left: verdict.left; right: verdict.right; bottomMargin: Theme.hairGap }
        visible: root.model.singleTrial
        text: root.hit ? (root.model.usualRange.known ? root.model.usualRange.text + "\n" : "") + root.model.usualRange.note
            : root.model.stage === ReactionModel.TimeOut ? qsTr("No press came within 10 seconds.")
            : qsTr("You pressed before the box, or too soon to have seen it.")
        soft: true
        unit: root.unit
        size: root.hit ? 16 : 18
        verticalAlignment: Text.AlignTop
    }

    GreenBox {
        id: box
        anchors.centerIn: parent
        width: Math.round(240 * root.unit)
        lit: false
        color: root.offersAnother ? Theme.well : "transparent"

        Column {
            anchors.centerIn: parent
            width: Math.round(216 * root.unit)

            Row {
                anchors.horizontalCenter: parent.horizontalCenter
                visible: root.hit
                spacing: Math.round(6 * root.unit)

                Accessible.role: Accessible.StaticText
                Accessible.name: qsTr("Reaction time %1 ms").arg(root.model.time)

                Digits {
                    id: digits
                    text: root.model.time
                    size: Math.max(1, Math.round(root.unit * Math.min(84, 270 / Math.max(1, text.length))))
                }

                Label {
                    y: digits.baselineY - baselineOffset
                    text: qsTr("ms")
                    soft: true
                    font.pixelSize: Math.max(Theme.dp(11), Math.round(24 * root.unit))
                    font.weight: Font.DemiBold
                    Accessible.ignored: true
                }
            }

            FieldLabel {
                width: parent.width
                height: Math.round(72 * unit)
                visible: root.offersAnother
                text: Theme.touchInUse ? qsTr("Tap here to go again") : qsTr("Click here to go again")
                soft: true
                unit: root.unit
                size: 18
                wrapMode: Text.WordWrap
            }
        }

        // Keys and screen readers have the button, which does the same.
        MouseArea {
            anchors.fill: parent
            enabled: root.offersAnother
            cursorShape: enabled ? Qt.PointingHandCursor : Qt.ArrowCursor
            onPressed: root.model.startFromBox()
        }
    }
}
