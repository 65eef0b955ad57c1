pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

// Between the turns of a match it shows nothing of the field. At the end it is the podium.
Sheet {
    id: root

    required property TurnsPage page

    title: page.game.name
    subtitle: page.modeName
    maximumWidth: Theme.sp(640)

    Section {
        id: section
        spacing: Theme.gap

        Heading {
            width: parent.width
            text: root.page.headline
            font.pixelSize: Theme.titleFont
            horizontalAlignment: Text.AlignHCenter
        }

        Caption {
            width: parent.width
            visible: !root.page.over
            text: qsTr("Everyone gets the same round, so the others should look away. Only the first turn counts for bests and medals.")
            horizontalAlignment: Text.AlignHCenter
        }

        Row {
            id: podium

            readonly property real step: Theme.dp(root.low ? 12 : 32)

            anchors.horizontalCenter: parent.horizontalCenter
            spacing: Theme.tinyGap

            Repeater {
                model: root.page.places

                Column {
                    id: stand

                    required property int place
                    required property string name
                    required property string score

                    width: Math.min(Theme.sp(130), Math.floor(section.bodyWidth / root.page.places.count) - podium.spacing)
                    topPadding: (place - 1) * podium.step

                    Accessible.role: Accessible.StaticText
                    Accessible.name: `${place}, ${name}, ${score}`

                    Icon {
                        anchors.horizontalCenter: parent.horizontalCenter
                        width: podium.step + Theme.smallGap
                        visible: root.page.over
                        opacity: stand.place === 1 ? 1 : 0
                        name: "star"
                        filled: true
                        color: Theme.star

                        NumberAnimation on scale {
                            running: root.page.over && !Theme.reducedMotion
                            from: 0
                            to: 1
                            duration: 600
                            easing { type: Easing.OutBack; overshoot: 4 }
                        }
                    }

                    ControlLabel {
                        width: stand.width
                        height: Theme.sp(24)
                        text: stand.name
                        fontSizeMode: Text.HorizontalFit
                        minimumPixelSize: Theme.crampedFont
                    }

                    Rectangle {
                        width: stand.width
                        height: Theme.controlSize + (root.page.places.count - stand.place) * podium.step
                        radius: Theme.smallRadius
                        color: Theme.wash(stand.place === 1 && root.page.over ? Theme.Yellow : root.page.game.accent, 0.3)

                        ControlLabel {
                            width: parent.width
                            height: Theme.controlSize
                            text: stand.score
                            font.pixelSize: Theme.headingFont
                            fontSizeMode: Text.Fit
                            minimumPixelSize: Theme.crampedFont
                        }
                    }
                }
            }
        }

        Button {
            width: parent.width
            primary: true
            text: root.page.over ? qsTr("Rematch") : qsTr("I am ready")
            onClicked: root.page.over ? root.page.rematch() : root.page.playTurn()
            Component.onCompleted: forceActiveFocus()
            Accessible.description: root.page.headline
        }
    }
}
