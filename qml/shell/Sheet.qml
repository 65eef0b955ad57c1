import QtQuick
import Dotcade.Controls

// A TitledScreen whose children are stacked in a column that scrolls. Most screens are one.
TitledScreen {
    default property alias sections: area.content

    Keys.onPressed: event => event.accepted = area.scrollByKey(event.key)

    content: ScrollArea {
        id: area
        anchors.fill: parent
        anchors.margins: -bleed
    }
}
