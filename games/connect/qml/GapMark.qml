import QtQuick
import Dotcade.Controls

// A gap is left blank in play. The editor hatches it, since it must differ from an empty cell there.
Drawing {
    height: width
    viewBox: Qt.size(24, 24)
    path: "M4 12L12 4M4 20L20 4M12 20L20 12"
    color: Theme.softText
    lineWidth: Math.max(1, width / 32)
}
