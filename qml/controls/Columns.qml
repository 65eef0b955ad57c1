import QtQuick
import QtQuick.Layouts

// Lays its children out in as many equally wide columns as fit, and sizes them itself.
GridLayout {
    property int mostColumns: 2
    property real leastColumnWidth: Theme.sp(352)

    width: parent.width
    columns: Math.max(1, Math.min(mostColumns, Math.floor((width + columnSpacing) / (leastColumnWidth + columnSpacing))))
    columnSpacing: Theme.gap
    rowSpacing: columnSpacing

    // Qt has uniformCellWidths only from 6.6 on.
    onChildrenChanged: Array.from(children).forEach(child => {
        child.Layout.fillWidth = true;
        child.Layout.preferredWidth = 1;
        child.Layout.alignment = Qt.AlignTop;
    })
}
