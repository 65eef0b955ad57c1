import QtQuick
import QtQuick.Templates as T
import Dotcade.Kit

// What charts share: a plot for their children, and a line above it that reads out one point. A pointer picks the
// nearest point, and the left and right arrows, Home and End step through them.
T.Control {
    id: root

    required property ChartModel model
    required property int accent
    // For screen readers.
    property string summary: model.summary
    property real axisWidth: 0
    // How much a point's height counts when the nearest is sought.
    property real heightWeight: 0
    default property alias marks: plot.data

    readonly property int current: model.current
    readonly property string reading: model.reading
    readonly property real plotWidth: plot.width
    readonly property real plotHeight: plot.height
    readonly property color ink: Theme.dark ? Qt.lighter(Theme.dot(accent), 1.1) : Qt.darker(Theme.dot(accent), 1.25)

    function pickNearest(position: point): void {
        model.pickNearest(Qt.point(position.x / plot.width, 1 - position.y / plot.height),
                          Qt.size(plot.width, plot.height * heightWeight));
    }

    width: parent.width
    implicitHeight: Theme.dp(150) + Theme.sp(40)
    focusPolicy: Qt.TabFocus

    Keys.onLeftPressed: model.pick(current - 1)
    Keys.onRightPressed: model.pick(current + 1)
    Keys.onPressed: event => {
        if (event.key === Qt.Key_Home || event.key === Qt.Key_End)
            model.pick(event.key === Qt.Key_Home ? 0 : model.points.count);
    }
    Accessible.role: Accessible.Chart
    // A screen reader speaks a change of name, and so follows the arrows.
    Accessible.name: activeFocus && model.picked ? reading : summary

    MouseArea {
        anchors.fill: parent
        hoverEnabled: !Theme.touchInUse
        onPressed: mouse => root.pickNearest(mapToItem(plot, mouse.x, mouse.y))
        onPositionChanged: mouse => root.pickNearest(mapToItem(plot, mouse.x, mouse.y))

        // Above the plot, where no finger hides it.
        Caption {
            id: readout
            width: root.width
            text: root.reading
            soft: false
            font.weight: Font.DemiBold
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.crampedFont
            wrapMode: Text.NoWrap
        }

        Item {
            id: plot
            anchors { top: readout.bottom; bottom: start.top; left: parent.left; right: parent.right }
            anchors.topMargin: Theme.gap
            anchors.bottomMargin: Theme.smallGap
            anchors.leftMargin: root.axisWidth
            anchors.rightMargin: root.axisWidth > 0 ? Theme.smallGap : 0
        }

        Caption {
            id: start
            anchors { bottom: parent.bottom; left: plot.left; right: plot.right }
            text: root.model.start
            horizontalAlignment: end.visible ? Text.AlignLeft : Text.AlignHCenter
            Accessible.ignored: true
        }

        Caption {
            id: end
            anchors { bottom: parent.bottom; right: plot.right }
            visible: text !== start.text
            text: root.model.end
            Accessible.ignored: true
        }

        FocusRing {
            focused: root.activeFocus
            innerRadius: Theme.tinyGap
        }
    }
}
