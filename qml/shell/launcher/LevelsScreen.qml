pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

Sheet {
    id: root

    required property LevelsPage page

    title: page.title
    maximumWidth: Theme.sp(640)
    Component.onCompleted: page.prepareNew()

    Section {
        title: root.page.stars

        Button {
            width: parent.width
            visible: text !== ""
            primary: true
            text: root.page.offer
            onClicked: root.page.playSuggested()
            Accessible.description: root.page.rule
        }

        Caption {
            width: parent.width
            topPadding: Theme.tinyGap
            visible: root.page.difficulties.length > 0
            text: root.page.makeNew
        }

        Columns {
            mostColumns: root.page.difficulties.length
            leastColumnWidth: Theme.sp(72)
            columnSpacing: Theme.smallGap

            Repeater {
                model: root.page.difficulties

                Button {
                    required property int index
                    required property string modelData

                    horizontalPadding: Theme.tinyGap
                    text: modelData
                    Accessible.description: root.page.makeNew
                    onClicked: root.page.playNew(index)
                }
            }
        }

        Button {
            width: parent.width
            visible: text !== ""
            text: root.page.unlistedOffer
            onClicked: root.page.playUnlisted()
        }

        ToolButtons { game: root.page.game; navigator: root.shell.navigator }
    }

    Repeater {
        model: root.page.groups

        LevelTrail {
            width: root.columnWidth
            page: root.page
        }
    }
}
