pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dotcade.Controls
import Dotcade.Connect

// This is the editor. A tall window has the verdict above the board and the controls under it, and a wide one
// has both beside the board.
Item {
    id: root

    required property PuzzleEditor model
    readonly property Easel easel: model.easel
    readonly property Judge judge: model.judge
    readonly property bool wide: width > height
    readonly property real gap: wide ? Theme.gap : Theme.smallGap
    readonly property real sideWidth: wide ? Math.min(Theme.dp(240) + Theme.sp(160), Math.max(Theme.dp(330), width - height - gap))
                                           : Math.min(width, Theme.sp(520))
    readonly property real verdictHeight: Theme.dp(28) + Theme.sp(40)
    readonly property real boardSize: wide ? Math.min(height, width - sideWidth - gap)
                                           : Math.min(width, height - verdictHeight - controls.height - 2 * gap)
    readonly property real sideX: Math.round((width - sideWidth - (wide ? boardSize + gap : 0)) / 2)
    readonly property bool lacksSolution: judge.finding === Judge.Unsolvable || judge.finding === Judge.Unknown

    component PaletteButton: Pressable {
        id: action

        required property string iconName

        width: controls.tileSize.width
        height: controls.tileSize.height

        background: PaletteTile {
            name: action.text
            lit: action.hovered || action.down
            focused: action.activeFocus

            Icon { name: action.iconName }
        }
    }

    Verdict {
        x: root.sideX
        y: root.wide ? Math.min(board.y, controls.y - root.verdictHeight) : Math.max(0, Math.round((board.y - height) / 2))
        width: root.sideWidth
        height: Math.min(Theme.sp(root.wide ? 130 : 96), (root.wide ? controls.y : board.y) - root.gap)
        model: root.model
    }

    EaselView {
        id: board
        x: root.wide ? root.sideX + root.sideWidth + root.gap : Math.round((root.width - width) / 2)
        y: root.wide ? Math.round((root.height - height) / 2) : controls.y - root.gap - height
        width: root.boardSize
        easel: root.easel
        blamed: root.judge.blamed
    }

    Column {
        id: controls

        readonly property real tileGap: width < Theme.dp(350) ? Theme.hairGap : Theme.tinyGap
        readonly property size tileSize: Qt.size(Math.floor((width - 5 * tileGap - Theme.smallGap) / 7), Theme.dp(root.height < 600 ? 44 : 52) + Theme.sp(6))

        x: root.sideX
        y: root.height - height
        width: root.sideWidth
        spacing: Theme.smallGap

        Item {
            width: controls.width
            height: brushes.height

            BrushBox { id: brushes; easel: root.easel; tileSize: controls.tileSize; spacing: controls.tileGap }

            Grid {
                anchors.right: parent.right
                columns: 2
                spacing: controls.tileGap

                PaletteButton { text: qsTr("Undo"); iconName: "undo"; enabled: root.easel.canUndo; onClicked: root.easel.undo() }

                PaletteButton { text: qsTr("Redo"); iconName: "redo"; enabled: root.easel.canRedo; onClicked: root.easel.redo() }

                PaletteButton { text: qsTr("New"); iconName: "add"; onClicked: dialog.setSource("NewBoardDialog.qml", { model: root.model }) }

                PaletteButton { text: qsTr("Text"); iconName: "text"; onClicked: dialog.setSource("BoardTextDialog.qml", { model: root.model }) }
            }
        }

        RowLayout {
            width: controls.width
            enabled: root.model.hasPuzzle
            spacing: Theme.tinyGap

            Button {
                Layout.fillWidth: true
                Layout.preferredWidth: 3
                horizontalPadding: Theme.tinyGap
                primary: !root.lacksSolution
                text: qsTr("Try it")
                onClicked: root.model.trialWanted()
            }

            Button {
                Layout.fillWidth: true
                Layout.preferredWidth: 5
                horizontalPadding: Theme.tinyGap
                primary: root.lacksSolution
                text: root.lacksSolution ? qsTr("Make it solvable") : qsTr("Make it harder")
                onClicked: root.model.improve()
            }

            Button {
                Layout.fillWidth: true
                Layout.preferredWidth: 3
                horizontalPadding: Theme.tinyGap
                text: qsTr("Share")
                onClicked: root.model.shareWanted()
            }
        }
    }

    Loader { id: dialog }

    Connections {
        target: dialog.item

        function onClosed(): void { dialog.source = ""; }
    }

    Shortcut { sequence: "Ctrl+Z"; enabled: root.visible; onActivated: root.easel.undo() }
    Shortcut { sequences: ["Ctrl+Y", "Ctrl+Shift+Z"]; enabled: root.visible; onActivated: root.easel.redo() }
    Shortcut { sequence: "Ctrl+C"; enabled: root.visible && root.model.text !== ""; onActivated: root.model.copyWanted(root.model.text) }
    Shortcut { sequence: "Ctrl+V"; enabled: root.visible; onActivated: root.model.pasteWanted() }
}
