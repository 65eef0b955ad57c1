pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls

// The whole card continues the kept round, or else plays the last used mode. Each chip does so in its own mode.
Pressable {
    id: root

    required property Game game
    // With the picture beside the name, not above it.
    required property bool compact
    readonly property real inset: Theme.dp(12)
    readonly property real textX: compact ? picture.x + picture.width + inset : 2 * inset

    signal chosen(string mode)
    signal continued()

    implicitHeight: !compact ? Theme.dp(428) : resume.visible ? resume.y + resume.height + inset
                                                              : modes.y + modes.height + Theme.dp(7)
    text: game.name

    onClicked: continued()
    Accessible.description: game.tagline

    background: Card {
        color: root.down ? Theme.well : Theme.card
        border.color: root.hovered ? Theme.dot(root.game.accent) : Theme.line

        FocusRing {
            focused: root.activeFocus
            innerRadius: Theme.cardRadius
        }
    }

    GamePicture {
        id: picture
        x: root.inset
        y: root.inset
        width: root.compact ? Theme.dp(108) : root.width - 2 * root.inset
        height: root.compact ? Theme.dp(94) : Theme.dp(186)
        game: root.game
        animated: root.hovered || (root.activeFocus && Theme.keyboardInUse)
    }

    Column {
        id: words
        x: root.textX
        y: root.compact ? picture.y + Math.round((picture.height - height) / 2) : picture.y + picture.height + root.inset
        width: root.width - x - root.inset
        spacing: Theme.dp(2)

        Heading {
            text: root.game.name
            font.pixelSize: root.compact ? Theme.dp(20) : Theme.dp(22)
            Accessible.ignored: true
        }

        Caption {
            width: parent.width
            text: root.game.tagline
        }

        Caption {
            visible: root.compact && root.game.best !== ""
            text: qsTr("Best %1").arg(root.game.best)
            soft: false
            font.weight: Font.DemiBold
        }
    }

    Flow {
        id: modes
        x: root.compact ? root.inset : root.textX - Theme.dp(2)
        y: Math.max(words.y + words.height, picture.y + picture.height) + Theme.dp(4)
        width: root.width - x - root.inset

        Repeater {
            model: root.game.modes

            Chip {
                required property var modelData

                checkable: false
                text: modelData.name
                selected: modelData.id === root.game.lastMode
                onClicked: root.chosen(modelData.id)
                Accessible.description: modelData.rule
            }
        }
    }

    Figure {
        x: root.textX
        anchors.verticalCenter: play.verticalCenter
        visible: !root.compact
        label: qsTr("Best")
        value: root.game.best || "–"
        size: Theme.dp(20)
    }

    Button {
        id: play
        x: root.width - width - Theme.dp(20)
        y: root.height - height - Theme.dp(20)
        visible: !root.compact && !resume.visible
        primary: true
        text: qsTr("Play")
        // For the keyboard, the card itself is this button.
        focusPolicy: Qt.NoFocus
        onClicked: root.clicked()
    }

    Button {
        id: resume
        x: root.compact ? root.inset : root.width - width - Theme.dp(20)
        y: root.compact ? modes.y + modes.height + Theme.dp(6) : play.y
        width: root.compact ? root.width - 2 * root.inset : implicitWidth
        visible: root.game.keptMode !== ""
        primary: true
        text: qsTr("Continue %1").arg(root.game.keptMode)
        Accessible.name: qsTr("Continue")
        Accessible.description: `${root.game.name}, ${root.game.keptMode}`
        onClicked: root.continued()
    }
}
