import QtQuick

// Surrounds its parent while the keyboard is in use and `focused` holds.
Rectangle {
    required property bool focused
    property real innerRadius: parent.height / 2

    anchors.fill: parent
    anchors.margins: -Theme.tinyGap
    visible: focused && Theme.keyboardInUse
    radius: innerRadius + Theme.dp(4)
    color: "transparent"
    border.color: Theme.focusRing
    border.width: Theme.dp(3)
}
