pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

// Covers a solved level with its stars. In play it lets the last move finish first, and lights them one by one.
FieldView {
    id: root

    required property RoundPage page
    readonly property RoundAwards awards: page.result.awards
    readonly property PlayPage playPage: page as PlayPage
    readonly property bool celebrates: playPage !== null && !Theme.reducedMotion
    property int lit: celebrates ? 0 : awards.stars

    opacity: celebrates ? 0 : 1

    onLitChanged: if (celebrates && lit > 0) effects.burst(60 + 120 * lit, 210, 70, lit, 12)

    SequentialAnimation {
        running: root.celebrates

        PauseAnimation { duration: 380 }
        NumberAnimation { target: root; property: "opacity"; to: 1; duration: 120 }
        NumberAnimation { target: root; property: "lit"; to: root.awards.stars; duration: 200 * root.awards.stars }
    }

    Card {
        anchors.fill: parent
        radius: root.cornerRadius
    }

    Effects {
        id: effects
        anchors.fill: parent
    }

    Stars {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(150 * root.unit)
        size: Math.round(120 * root.unit)
        earned: root.lit
        Accessible.role: Accessible.StaticText
        Accessible.name: qsTr("Stars %1").arg(root.awards.stars)
    }

    FieldLabel {
        id: title
        x: Math.round(30 * unit)
        y: Math.round(290 * unit)
        width: root.width - 2 * x
        height: Math.round(80 * unit)
        text: root.playPage?.race.verdict || root.awards.title
        unit: root.unit
        size: 44
        leastSize: 22
        font.weight: Font.Bold
        Accessible.role: Accessible.Heading
    }

    FieldLabel {
        anchors { top: title.bottom; left: title.left; right: title.right; bottom: parent.bottom; bottomMargin: title.x }
        text: (root.awards.goal + "\n" + root.page.result.remark).trim()
        soft: true
        unit: root.unit
        size: 22
        verticalAlignment: Text.AlignTop
    }
}
