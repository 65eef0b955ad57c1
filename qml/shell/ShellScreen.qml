import QtQuick
import Dotcade.App
import Dotcade.Controls

// The root of every screen. Each adds a required `page` of its own type.
FocusScope {
    required property Arcade arcade
    required property ShellActions shell
    readonly property bool narrow: width < Theme.dp(600)
    readonly property bool low: height < Theme.dp(560)
    readonly property real margin: narrow || low ? Theme.dp(12) : Theme.dp(32)
    readonly property real wideColumn: Theme.dp(1100)

    focus: true
}
