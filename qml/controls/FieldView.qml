import QtQuick

// An item that covers the field, such as the root of a game's Field.qml.
// Multiply field units by `unit` rather than using `scale`: shapes then stay sharp on the software renderer,
// and screen readers get true sizes.
Item {
    readonly property real unit: width / 600
    readonly property real cornerRadius: Math.round(24 * unit)
}
