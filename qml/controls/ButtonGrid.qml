import QtQuick

// Rows of equally wide Buttons that fill its width, whichever of them are visible.
Columns {
    readonly property real widest: Math.max(0, ...Array.from(visibleChildren, button => button.implicitContentWidth ?? 0))
    readonly property int fitting: Math.max(1, Math.floor((width + columnSpacing) / (widest + Theme.gap + columnSpacing)))
    readonly property int rowCount: Math.max(1, Math.ceil(visibleChildren.length / Math.min(mostColumns, fitting)))

    columns: Math.max(1, Math.ceil(visibleChildren.length / rowCount))
    columnSpacing: Theme.smallGap

    Component.onCompleted: Array.from(children).filter(child => child instanceof Button).forEach(button => button.horizontalPadding = 0)
}
