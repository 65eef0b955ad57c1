import QtQuick
import QtQuick.Templates as T
import Dotcade.App
import Dotcade.Controls

Window {
    id: root

    required property Navigator navigator
    required property Settings settings
    required property Notices notices
    required property CurrentPlayer player
    required property bool hasFileDialog
    // MainWindow keeps these three up to date.
    required property bool systemIsDark
    property bool keyboardInUse: false
    // The margins to keep clear at the left, top, right and bottom. Qt reports them from 6.9 on.
    property vector4d notches

    readonly property PlayPage playPage: navigator.page as PlayPage
    // How many times the default window fits, lying or standing.
    readonly property real roominess: Math.min(Math.max(width, height) / 960, Math.min(width, height) / 680)

    // Gives the stack a screen for each page. It makes one only when that comes to the top.
    function followPages(): void {
        while (stack.depth > navigator.depth)
            stack.pop(T.StackView.Immediate);
        const screens = [];
        for (let index = stack.depth; index < navigator.depth; ++index) {
            const page = navigator.pageAt(index);
            screens.push(Qt.resolvedUrl(page.screen), { page: page, shell: shell });
        }
        if (screens.length > 0)
            stack.push(screens, T.StackView.Immediate);
    }

    title: "Dotcade"
    minimumWidth: 320
    minimumHeight: 320
    color: Theme.background

    // Only now is the size known, and laying the page out once makes the start quicker.
    onVisibleChanged: if (visible) followPages()
    onActiveFocusItemChanged: if (activeFocusItem === contentItem) refocus.start()

    // A dialog that closes leaves the focus with nobody. The screen still knows where it was.
    Timer {
        id: refocus
        interval: 0
        onTriggered: if (root.activeFocusItem === root.contentItem) stack.forceActiveFocus()
    }

    Shell {
        id: shell
        navigator: root.navigator
        settings: root.settings
        player: root.player
        hasFileDialog: root.hasFileDialog
        fullScreen: root.visibility === Window.FullScreen
        onToggleFullScreen: root.visibility = fullScreen ? Window.Windowed : Window.FullScreen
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
        target: root.navigator

        function onPageChanged(): void {
            root.followPages();
            arrival.restart();
        }
    }

    component Key: Shortcut { autoRepeat: false }

    Key { sequences: ["Escape", "Back"]; onActivated: root.navigator.dismiss() }
    Key { sequence: "R"; enabled: root.playPage !== null; onActivated: root.playPage.restart() }
    Key { sequence: "Ctrl+Z"; enabled: root.playPage !== null; onActivated: root.playPage.undoRestart() }
    Key { sequence: "M"; onActivated: root.settings.muted = !root.settings.muted }
    Key { sequence: "F1"; onActivated: root.navigator.page instanceof HelpPage ? root.navigator.back() : root.navigator.showHelp() }
    Key { sequence: "F11"; onActivated: shell.toggleFullScreen() }
    Key { sequence: "Ctrl+Q"; onActivated: root.close() }

    Item {
        anchors { fill: parent; leftMargin: root.notches.x; topMargin: root.notches.y }
        anchors { rightMargin: root.notches.z; bottomMargin: root.notches.w }

        T.StackView {
            id: stack
            objectName: "screens"
            anchors { fill: parent; bottomMargin: notice.visible ? notice.height : 0 }
            focus: true
            // Without any transition, Qt 6.4 never destroys a screen that was popped.
            popExit: Transition {}
        }

        // These two load their files when they are first needed, which the start need not wait for.
        Loader {
            id: notice
            anchors { left: parent.left; right: parent.right; bottom: parent.bottom }
            active: root.notices.text !== ""
            visible: active
            Component.onCompleted: setSource("NoticeBar.qml", { notices: root.notices })
        }

        Loader {
            active: root.navigator.question.text !== ""
            Component.onCompleted: setSource("QuestionDialog.qml", { question: root.navigator.question })
        }
    }

    // A fade and no slide, so that everything is already where a quick finger expects it. StackView's own
    // transitions would block presses while they run.
    NumberAnimation {
        id: arrival
        target: stack
        property: "opacity"
        from: 0.1
        to: 1
        duration: Theme.calm
        easing.type: Easing.OutCubic
    }
}
