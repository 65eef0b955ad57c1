pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

Sheet {
    id: root

    required property DesignsPage page
    // A long list is shown in parts, so that it opens at once.
    property int shown: 30

    title: page.game.collectionName
    maximumWidth: Theme.sp(720)

    Button {
        width: parent.width
        primary: true
        text: root.page.game.toolName
        onClicked: root.shell.navigator.show(Navigator.Tool, "", root.page.game)
    }

    Label {
        width: parent.width
        visible: text !== ""
        text: root.page.invitation
        soft: true
        horizontalAlignment: Text.AlignHCenter
    }

    Repeater {
        model: root.page.designs

        Column {
            id: slot

            required property int index
            required property string title
            required property string detail
            required property string board
            required property int stars

            When {
                condition: slot.index < root.shown

                DesignEntry {
                    width: root.columnWidth
                    page: root.page
                    row: slot.index
                    title: slot.title
                    detail: slot.detail
                    board: slot.board
                    stars: slot.stars
                }
            }
        }
    }

    Button {
        width: parent.width
        visible: root.page.designs.count > root.shown
        text: qsTr("Show more")
        onClicked: root.shown += 30
    }
}
