import QtQuick
import QtQuick.Templates as T
import Dotcade.Controls

// A setting that is on or off. Bind `checked`, and act in `onToggled`.
T.Switch {
    id: root

    property string detail

    function flip(): void {
        if (enabled) {
            toggle();
            toggled();
        }
    }

    width: parent.width
    implicitHeight: Math.max(Theme.controlSize, implicitContentHeight + Theme.smallGap)
    rightPadding: indicator.width + Theme.gap
    focusPolicy: Qt.TabFocus
    opacity: enabled ? 1 : Theme.disabledOpacity

    Keys.onReturnPressed: flip()
    Keys.onEnterPressed: flip()
    Accessible.role: Accessible.CheckBox
    Accessible.name: text
    Accessible.description: detail
    Accessible.onPressAction: flip()
    Accessible.onToggleAction: flip()

    contentItem: TwoLines {
        title: root.text
        titleFont.weight: Font.Normal
        detail: root.detail
    }

    indicator: Rectangle {
        anchors { right: parent.right; verticalCenter: parent.verticalCenter }
        width: Theme.dp(48)
        height: Theme.dp(28)
        radius: height / 2
        color: root.checked ? Theme.text : Theme.well
        border.color: root.checked ? Theme.text : Theme.softText

        Disc {
            x: y + root.visualPosition * (parent.width - parent.height)
            y: Theme.dp(5)
            width: parent.height - 2 * y
            color: root.checked ? Theme.background : Theme.softText

            Behavior on x { enabled: !root.down; NumberAnimation { duration: Theme.quick; easing.type: Easing.OutCubic } }
        }

        FocusRing { focused: root.activeFocus }
    }
}
