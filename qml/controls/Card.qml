import QtQuick

Rectangle {
    radius: Theme.cardRadius
    color: Theme.card
    border.color: Theme.line
    border.width: Theme.outline
}
