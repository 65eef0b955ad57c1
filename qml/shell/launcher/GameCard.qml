pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

// A game has its picture, one large Play and a way to its other modes. A press anywhere else is Play too.
Card {
    id: root

    required property LauncherPage page
    required property Navigator navigator
    // These five come from a GameRow.
    required property Game game
    required property string modeName
    required property bool waiting
    required property string best
    required property int medal
    // The picture stands above the name, and not beside it.
    required property bool upright
    required property bool takesFocus

    readonly property real padding: Theme.mediumGap
    readonly property real leastHeight: names.height + buttons.height + 2 * padding + Theme.smallGap
    readonly property real room: buttons.y - padding - Theme.smallGap

    color: pointer.pressed ? Theme.well : Theme.card
    border.color: pointer.containsMouse ? Theme.dot(game.accent) : Theme.line
    onVisibleChanged: if (visible) greeting.restart()

    Accessible.role: Accessible.Grouping
    Accessible.name: game.name
    Accessible.description: game.tagline
    Accessible.onPressAction: page.playGame(game)

    // The picture moves for a moment on arrival, since a screen at rest draws no frames.
    Timer { id: greeting; interval: 1500; running: true }

    MouseArea {
        id: pointer

        anchors.fill: parent
        hoverEnabled: !Theme.touchInUse
        onClicked: root.page.playGame(root.game)
    }

    GamePicture {
        id: picture

        x: root.padding
        y: root.padding
        width: root.upright ? buttons.width : Math.floor(Math.min(height * 4 / 3, buttons.width - Theme.sp(128), 0.48 * buttons.width))
        height: root.upright ? names.y - y - Theme.mediumGap : root.room
        visible: width >= Theme.dp(36)
        game: root.game
        animated: greeting.running || pointer.containsMouse
    }

    Column {
        id: names

        x: root.upright ? 2 * root.padding : picture.visible ? picture.x + picture.width + Theme.mediumGap : root.padding
        y: root.upright ? buttons.y - height - Theme.mediumGap : root.padding + Math.round((root.room - height) / 2)
        width: root.width - x - root.padding
        spacing: Theme.hairGap

        Heading {
            width: parent.width
            text: root.game.name
            font.pixelSize: root.width >= Theme.sp(280) ? Theme.smallTitleFont : Theme.headingFont
            Accessible.ignored: true
        }

        Row {
            spacing: Theme.tinyGap

            When {
                condition: root.medal > 0

                Medal { width: Theme.dp(20); medal: root.medal }
            }

            Caption {
                width: names.width - x
                height: Math.max(implicitHeight, Theme.dp(20))
                text: root.best || root.game.tagline
                soft: root.best === ""
            }
        }
    }

    RowLayout {
        id: buttons

        anchors { left: parent.left; right: parent.right; bottom: parent.bottom; margins: root.padding }
        spacing: Theme.smallGap

        Button {
            Layout.fillWidth: true
            Layout.preferredHeight: more.height
            horizontalPadding: Theme.smallGap
            primary: true
            focus: root.takesFocus
            text: (root.waiting ? qsTr("Continue %1") : qsTr("Play %1")).arg(root.modeName)
            onClicked: root.page.playGame(root.game)
            Accessible.name: qsTr("Play %1").arg(root.game.name)
            Accessible.description: text
        }

        Button {
            id: more

            implicitHeight: root.Window.height >= Theme.dp(660) ? Theme.dp(52) : Theme.controlSize
            text: qsTr("More modes of %1").arg(root.game.name)
            iconName: "more"
            onClicked: root.navigator.show(Navigator.Modes, "", root.game)
        }
    }
}
