pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

// The verdict on a round has this area to itself until the details are wanted.
ScrollArea {
    id: root

    required property RoundPage page
    required property Navigator navigator
    required property bool showsDetails

    Shortcut { sequence: "PgUp"; enabled: root.visible; onActivated: root.scrollByKey(Qt.Key_PageUp) }
    Shortcut { sequence: "PgDown"; enabled: root.visible; onActivated: root.scrollByKey(Qt.Key_PageDown) }

    VerdictCard {
        id: verdict

        width: parent.width
        height: Math.max(implicitHeight, root.showsDetails ? 0 : root.height - 2 * root.bleed)
        page: root.page
        roomy: !root.showsDetails && root.height >= Theme.sp(460)
    }

    When {
        condition: root.showsDetails

        ResultDetails {
            id: details

            width: verdict.width
            page: root.page
            navigator: root.navigator
            // Where the verdict fills the area, the details would open out of sight.
            Component.onCompleted: if (verdict.implicitHeight > root.height - 2 * Theme.controlSize) root.follow(details)
        }
    }
}
