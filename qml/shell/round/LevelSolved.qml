pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

// Celebrates a solved level on its board. In play the last move finishes first, and the stars land one by one.
FieldView {
    id: root

    required property RoundPage page

    readonly property RoundAwards awards: page.result.awards
    readonly property PlayPage playPage: page as PlayPage
    readonly property string milestone: playPage?.milestones.title ?? ""
    readonly property bool celebrates: playPage !== null && !Theme.reducedMotion
    readonly property real margin: Math.round(20 * unit)
    property int lit: celebrates ? 0 : awards.stars
    property real arrival: celebrates ? 0 : 1

    SequentialAnimation {
        running: root.celebrates

        PauseAnimation { duration: 200 }
        NumberAnimation { target: root; property: "arrival"; to: 1; duration: 100 }
        NumberAnimation { target: root; property: "lit"; to: root.awards.stars; duration: 200 * root.awards.stars }
    }

    When {
        condition: root.lit === root.awards.stars

        Confetti { anchors.fill: parent; triumph: root.page.triumph }
    }

    // A milestone has a moment of its own, once the stars have landed.
    When {
        condition: root.milestone !== "" && root.lit === root.awards.stars

        Emblem {
            x: (root.width - width) / 2
            y: Math.round((banner.y - width) / 2)
            width: 2 * Math.round(Math.min(banner.y * 0.4, (50 + 25 * root.page.triumph) * root.unit))
            emblem: root.playPage.milestones.emblem
            accent: emblem ? root.playPage.milestones.accent : Theme.Yellow
            rimColor: Theme.card
            rimWidth: width / 20

            NumberAnimation on scale { running: root.celebrates; from: 0; to: 1; duration: 500; easing { type: Easing.OutBack; overshoot: 3 } }
        }
    }

    Card {
        id: banner

        anchors { left: parent.left; right: parent.right; bottom: parent.bottom; margins: root.margin }
        height: words.height + 2 * root.margin
        radius: root.cornerRadius
        opacity: root.arrival
        border.color: Theme.star
        border.width: Theme.hairGap

        Column {
            id: words

            anchors { left: parent.left; right: parent.right; top: parent.top; margins: root.margin }
            spacing: Math.round(6 * root.unit)

            FieldLabel {
                width: parent.width
                height: Math.round(56 * root.unit)
                text: root.milestone || root.page.verdict
                unit: root.unit
                size: 40
                leastSize: 20
                font.weight: Font.Bold
                Accessible.role: Accessible.Heading
            }

            FieldLabel {
                width: parent.width
                height: Math.min(implicitHeight, Math.round(110 * root.unit))
                text: Array.of(root.page.contest || root.awards.goal, root.page.result.remark).filter(Boolean).join("\n")
                soft: true
                unit: root.unit
                size: 20
            }

            RowLayout {
                width: parent.width
                spacing: Theme.smallGap

                Stars {
                    Layout.alignment: Qt.AlignCenter
                    size: Math.round(76 * root.unit)
                    earned: root.lit
                    Accessible.role: Accessible.StaticText
                    Accessible.name: qsTr("Stars %1").arg(root.awards.stars)
                }

                Button {
                    Layout.fillWidth: true
                    Layout.preferredHeight: Math.max(Theme.controlSize, Math.round(64 * root.unit))
                    horizontalPadding: Theme.smallGap
                    visible: text !== ""
                    primary: true
                    text: root.page.actions.main
                    onClicked: root.page.actions.takeMain()
                    onVisibleChanged: if (visible) forceActiveFocus()
                    Component.onCompleted: if (visible) forceActiveFocus()
                }
            }
        }
    }
}
