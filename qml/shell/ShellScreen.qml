import QtQuick
import Dotcade.Controls

// This is the root of every screen. Each adds a required `page` of its own type, and an `Accessible.name`.
FocusScope {
    required property Shell shell
    readonly property bool narrow: width < Theme.sp(600)
    readonly property bool low: height < Theme.dp(400) + Theme.sp(160)
    readonly property bool tight: narrow || low
    readonly property real margin: tight ? Theme.mediumGap : Theme.hugeGap
    readonly property real topMargin: tight ? margin : margin + Theme.smallGap
    readonly property real barGap: Math.min(margin, Theme.largeGap)
    // The width of the content, which a very wide window does not stretch.
    property real maximumWidth: Theme.sp(1100)
    readonly property real columnWidth: Math.min(width - 2 * margin, maximumWidth)
    // The window's notice would move a field. Such a screen finds it a place of its own, or leaves it to the next.
    property bool showsField: false

    focus: true

    // A screen reader names it when the focus comes in.
    Accessible.role: Accessible.Pane
}
