import QtQuick

// Creates its one child, in its own parent, only while the condition holds. Qt 6.4's Loader cannot do this for
// a component that uses the ids around it.
Repeater {
    required property bool condition

    model: condition ? 1 : 0
}
