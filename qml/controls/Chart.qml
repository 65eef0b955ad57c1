import QtQuick
import QtQuick.Templates as T

// What charts share: a plot for their children, and a line above it that reads out one point. A pointer picks the
// nearest point, and the left and right arrows, Home and End step through them.
T.Control {
    id: root

    // In order from the left. Each has `text`, and `x` and `y` from 0 to 1, starting at the bottom left.
    required property var points
    // The chart in words, for screen readers.
    required property string summary
    required property int accent
    // Under the two ends of the plot.
    property string start
    property string end
    // The point that is read out until another is picked.
    property int usual: 0
    property int picked: -1
    property real axisWidth: 0
    // How much a point's height counts when the nearest is sought.
    property real heightWeight: 0
    default property alias marks: plot.data

    readonly property int current: picked >= 0 ? picked : usual
    readonly property string reading: points[current]?.text ?? ""
    readonly property real plotWidth: plot.width
    readonly property real plotHeight: plot.height
    readonly property color ink: Theme.dark ? Qt.lighter(Theme.dot(accent), 1.1) : Qt.darker(Theme.dot(accent), 1.25)

    function pick(index: int): void {
        picked = Math.max(0, Math.min(points.length - 1, index));
    }

    function pickNearest(position: point): void {
        const distances = points.map(point => Math.hypot(point.x * plot.width - position.x,
                                                         ((1 - point.y) * plot.height - position.y) * heightWeight));
        pick(distances.indexOf(Math.min(...distances)));
    }

    implicitHeight: Theme.dp(190)
    focusPolicy: Qt.TabFocus

    onPointsChanged: picked = -1
    Keys.onLeftPressed: pick(current - 1)
    Keys.onRightPressed: pick(current + 1)
    Keys.onPressed: event => {
        if (event.key === Qt.Key_Home || event.key === Qt.Key_End)
            pick(event.key === Qt.Key_Home ? 0 : points.length);
    }
    Accessible.role: Accessible.Chart
    // A screen reader speaks a change of name, and so follows the arrows.
    Accessible.name: activeFocus && picked >= 0 ? reading : summary

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
        onPressed: mouse => root.pickNearest(mapToItem(plot, mouse.x, mouse.y))
        onPositionChanged: mouse => root.pickNearest(mapToItem(plot, mouse.x, mouse.y))

        // Above the plot, where no finger hides it.
        Caption {
            width: root.width
            text: root.reading
            soft: false
            font.weight: Font.DemiBold
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.dp(11)
            wrapMode: Text.NoWrap
        }

        Item {
            id: plot
            x: root.axisWidth
            y: Theme.dp(32)
            width: root.width - x - (x > 0 ? Theme.dp(8) : 0)
            height: root.height - y - Theme.dp(26)
        }

        Caption {
            anchors.bottom: parent.bottom
            x: plot.x + (root.start === root.end ? Math.round((plot.width - width) / 2) : 0)
            text: root.start
            Accessible.ignored: true
        }

        Caption {
            anchors.bottom: parent.bottom
            anchors.right: plot.right
            visible: root.start !== root.end
            text: root.end
            Accessible.ignored: true
        }

        FocusRing {
            focused: root.activeFocus
            innerRadius: Theme.dp(4)
        }
    }
}
