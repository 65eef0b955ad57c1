import QtQuick
import Dotcade.Controls

// This is the look of a brush or a button of the editor: its children in a square, over its name.
Rectangle {
    id: root

    required property string name
    required property bool lit
    required property bool focused
    property bool chosen: false
    default property alias picture: square.data

    radius: Theme.smallRadius
    color: chosen || lit ? Theme.well : Theme.card
    border.color: chosen ? Theme.text : Theme.line
    border.width: Theme.outline + (chosen ? 1 : 0)

    Item {
        id: square
        x: Math.round((root.width - width) / 2)
        y: Math.round((root.height - height - label.height) / 2)
        width: Theme.largeGap
        height: width
    }

    ControlLabel {
        id: label
        anchors { top: square.bottom; left: root.left; right: root.right; leftMargin: Theme.hairGap; rightMargin: Theme.hairGap }
        text: root.name
        soft: !root.chosen
        font { pixelSize: Theme.leastFont; weight: Font.Medium }
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.crampedFont
    }

    FocusRing { focused: root.focused; innerRadius: root.radius }
}
