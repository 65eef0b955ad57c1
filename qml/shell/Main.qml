import QtQuick
import Dotcade.App
import Dotcade.Controls

Window {
    id: root

    required property Arcade arcade
    // MainWindow keeps these three up to date.
    required property bool systemIsDark
    property bool keyboardInUse: false
    // The margins to keep clear at the left, top, right and bottom. Qt reports them from 6.9 on.
    property vector4d notches

    readonly property Settings settings: arcade.settings
    readonly property RoundPage roundPage: arcade.page as RoundPage
    readonly property Session session: arcade.page as Session
    // How many times the default window fits, lying or standing.
    readonly property real roominess: Math.min(Math.max(width, height) / 960, Math.min(width, height) / 680)

    function showPage(): void {
        help.active = false;
        stage.setSource(arcade.page.view, { arcade: arcade, page: arcade.page, shell: actions });
    }

    title: "Dotcade"
    minimumWidth: 320
    minimumHeight: 320
    color: Theme.background

    // Only now is the size known, and laying the page out once makes the start quicker.
    onVisibleChanged: if (visible && !stage.item) showPage()

    ShellActions {
        id: actions

        fullScreen: root.visibility === Window.FullScreen
        onToggleFullScreen: root.visibility = fullScreen ? Window.Windowed : Window.FullScreen
        onShowHelp: {
            root.arcade.page.suspend();
            help.setSource("HelpSheet.qml", { arcade: root.arcade, only: root.roundPage?.game ?? null });
            help.active = true;
        }
    }

    Binding {
        target: Theme
        property: "look"
        value: root.settings.theme === "contrast" ? Theme.HighContrast
             : root.settings.theme === "dark" || (root.settings.theme === "system" && root.systemIsDark) ? Theme.Dark
             : Theme.Light
    }
    Binding { target: Theme; property: "symbols"; value: root.settings.symbols }
    Binding { target: Theme; property: "reducedMotion"; value: root.settings.reducedMotion }
    Binding { target: Theme; property: "bounce"; value: root.settings.bounce && !root.settings.reducedMotion }
    Binding { target: Theme; property: "keyboardInUse"; value: root.keyboardInUse }
    // In steps, so that a resize does not lay out all text anew for every pixel.
    Binding { target: Theme; property: "zoom"; value: Math.max(1, Math.floor(root.roominess * 8) / 8) }

    Connections {
        target: root.arcade

        function onPageChanged(): void {
            root.showPage();
            arrival.restart();
        }
    }

    Shortcut {
        sequences: ["Escape", "Back"]
        autoRepeat: false
        onActivated: help.active ? help.active = false : root.arcade.dismiss()
    }
    Shortcut {
        sequence: "R"
        autoRepeat: false
        enabled: root.session !== null && !help.active
        onActivated: root.session.restart()
    }
    Shortcut {
        sequence: "Ctrl+Z"
        autoRepeat: false
        enabled: (root.session?.canUndoRestart ?? false) && !help.active
        onActivated: root.session.undoRestart()
    }
    Shortcut { sequence: "M"; autoRepeat: false; onActivated: root.settings.muted = !root.settings.muted }
    Shortcut { sequence: "F1"; autoRepeat: false; onActivated: help.active ? help.active = false : actions.showHelp() }
    Shortcut { sequence: "F11"; autoRepeat: false; onActivated: actions.toggleFullScreen() }
    Shortcut { sequence: "Ctrl+Q"; onActivated: root.close() }

    Item {
        x: root.notches.x
        y: root.notches.y
        width: root.width - x - root.notches.z
        height: root.height - y - root.notches.w

        Loader {
            id: stage
            width: parent.width
            height: parent.height - notice.height
            visible: !help.active
            focus: !help.active
        }

        Loader {
            id: help
            anchors.fill: stage
            active: false
            focus: active

            Connections {
                target: help.item
                function onClosed(): void { help.active = false; }
            }
        }

        NoticeBar {
            id: notice
            anchors.bottom: parent.bottom
            width: parent.width
            notices: root.arcade.notices
        }
    }

    Loader {
        anchors.fill: parent
        active: root.arcade.question.text !== ""
        Component.onCompleted: setSource("QuestionDialog.qml", { question: root.arcade.question })
    }

    // A fade and no slide, so that everything is already where a quick finger expects it.
    NumberAnimation {
        id: arrival
        target: stage
        property: "opacity"
        from: 0.1
        to: 1
        duration: Theme.calm
        easing.type: Easing.OutCubic
    }
}
