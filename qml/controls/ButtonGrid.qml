import QtQuick

// Rows of equally wide Buttons that fill its width, whichever of them are visible.
Columns {
    readonly property int rowCount: Math.max(1, Math.ceil(visibleChildren.length / mostColumns))

    columns: Math.max(1, Math.ceil(visibleChildren.length / rowCount))
    columnSpacing: Theme.smallGap

    Component.onCompleted: Array.from(children).forEach(button => button.horizontalPadding = 0)
}
