import QtQuick
import QtQuick.Templates as T

// What everything pressable shares: a pointer, Space, Return and a screen reader all click it.
T.AbstractButton {
    // A click must not take the keyboard away from the game.
    focusPolicy: Qt.TabFocus
    hoverEnabled: !Theme.touchInUse
    opacity: enabled ? 1 : Theme.disabledOpacity

    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()
    Accessible.role: checkable ? Accessible.CheckBox : Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: if (enabled) clicked()
    Accessible.onToggleAction: if (enabled) clicked()
}
