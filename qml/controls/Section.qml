import QtQuick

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
        let ancestor = parent;
        while (ancestor && !(ancestor instanceof ScrollArea))
            ancestor = ancestor.parent;
        (ancestor as ScrollArea)?.follow(root);
    }

    implicitHeight: Math.ceil(body.y + body.height) + padding

    Accessible.role: Accessible.Grouping
    Accessible.name: title

    Heading {
        id: heading
        x: root.padding
        y: root.padding
        width: Math.min(implicitWidth, body.width)
        visible: root.title !== ""
        text: root.title
    }

    Caption {
        id: aside

        readonly property bool fits: heading.width + Theme.gap + implicitWidth <= body.width

        x: root.padding + (fits ? body.width - width : 0)
        y: heading.y + (fits ? heading.baselineOffset - baselineOffset : heading.height + Theme.dp(2))
        width: Math.min(implicitWidth, body.width)
        visible: text !== ""
        text: root.subtitle
    }

    Column {
        id: body
        x: root.padding
        y: root.title ? Math.ceil(Math.max(heading.y + heading.height, aside.y + aside.height)) + Theme.dp(12)
                      : root.padding
        width: root.width - 2 * root.padding
        spacing: Theme.dp(8)
    }
}
