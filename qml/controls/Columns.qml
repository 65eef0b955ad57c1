import QtQuick

// Two columns side by side where there is room, else one under the other. Give each `width: columnWidth`.
Grid {
    readonly property real columnWidth: Math.floor((width + spacing) / columns - spacing)

    columns: width >= Theme.dp(720) ? 2 : 1
    spacing: Theme.gap
}
