import QtQuick
import QtQuick.Layouts

// A titled card that is as tall as its content. Children are stacked; give them `width: parent.width`.
Card {
    id: root

    property string title
    // A soft line beside the title, or under it when there is no room.
    property string subtitle
    property alias spacing: body.spacing
    default property alias content: body.data
    // For the delegates of a Repeater, whose `parent` is null for a moment when they go.
    readonly property real bodyWidth: body.width
    readonly property real padding: width < Theme.dp(400) ? Theme.dp(16) : Theme.dp(24)

    function scrollIntoView(): void {
        Scrolling.follow(root);
    }

    width: parent?.width ?? 0
    implicitHeight: Math.ceil(stack.height) + 2 * padding

    Accessible.role: Accessible.Grouping
    Accessible.name: title

    Column {
        id: stack
        anchors { top: parent.top; left: parent.left; right: parent.right; margins: root.padding }
        spacing: Theme.mediumGap

        GridLayout {
            width: stack.width
            visible: root.title !== ""
            columns: heading.implicitWidth + Theme.gap + aside.implicitWidth <= width ? 2 : 1
            rowSpacing: Theme.hairGap

            Heading {
                id: heading
                Layout.fillWidth: true
                Layout.alignment: Qt.AlignBaseline
                text: root.title
            }

            Caption {
                id: aside
                Layout.maximumWidth: stack.width
                Layout.alignment: Qt.AlignBaseline
                visible: text !== ""
                text: root.subtitle
            }
        }

        Column {
            id: body
            width: stack.width
            spacing: Theme.smallGap
        }
    }
}
