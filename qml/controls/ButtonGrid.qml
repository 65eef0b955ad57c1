import QtQuick

// Rows of equally wide Buttons that fill its width, whichever of them are visible.
Grid {
    id: root

    property int mostColumns: 2
    readonly property int rowCount: Math.ceil(visibleChildren.length / mostColumns)
    readonly property real cellWidth: Math.floor((width + spacing) / columns - spacing)

    columns: Math.max(1, Math.ceil(visibleChildren.length / Math.max(1, rowCount)))
    spacing: Theme.dp(8)

    Component.onCompleted: {
        for (let index = 0; index < children.length; ++index) {
            const button = children[index] as Button;
            button.width = Qt.binding(() => root.cellWidth);
            button.horizontalPadding = 0;
        }
    }
}
