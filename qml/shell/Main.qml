import QtQuick
import QtQuick.Templates as T
import Dotcade.App
import Dotcade.Controls
import Dotcade.Kit
import Dotcade.Shell

Window {
    id: root

    required property Navigator navigator
    required property Settings settings
    required property Notices notices
    required property CurrentPlayer player
    // MainWindow keeps these four up to date.
    required property bool systemIsDark
    property bool keyboardInUse: false
    property bool touchInUse: false
    // The margins to keep clear at the left, top, right and bottom. Qt reports them from 6.9 on.
    property vector4d notches

    readonly property PlayPage playPage: navigator.page as PlayPage
    // The default window fits this many times, lying or standing.
    readonly property real roominess: Math.min(Math.max(width, height) / 960, Math.min(width, height) / 680)

    signal fullScreenToggled()

    // Gives the stack a screen for each page. It makes one only when that comes to the top.
    function followPages(): void {
        while (stack.depth > navigator.depth) {
            stack.pop(T.StackView.Immediate);
            // A screen reader names no screen when the control that it comes from is gone.
            Announcer.say(stack.currentItem.Accessible.name);
        }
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
        notices: root.notices
        player: root.player
        fullScreen: System.ownsWindow && root.visibility === Window.FullScreen
        onToggleFullScreen: root.fullScreenToggled()
        onQuit: root.close()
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
    Binding { target: Theme; property: "touchInUse"; value: root.touchInUse }
    Binding { target: Theme; property: "textScale"; value: root.settings.textSize / 100 }
    // The zoom changes in steps, so that a resize does not lay out all text anew for every pixel.
    Binding { target: Theme; property: "zoom"; value: Math.max(1, Math.floor(root.roominess * 8) / 8) }

    Connections {
        target: root.navigator

        function onPageChanged(): void {
            root.followPages();
            arrival.restart();
        }
    }

    Shortcut {
        sequences: ["Escape", "Back"]
        onActivated: root.navigator.depth === 1 && shell.fullScreen ? shell.toggleFullScreen() : root.navigator.dismiss()
    }
    Shortcut { sequence: "Alt+Left"; onActivated: root.navigator.back() }
    Shortcut { sequence: "R"; enabled: root.playPage !== null; onActivated: root.playPage.restart() }
    Shortcut { sequence: "Ctrl+Z"; enabled: root.playPage !== null; onActivated: root.playPage.undoRestart() }
    Shortcut { sequence: "M"; onActivated: shell.toggleSound() }
    Shortcut { sequence: "F1"; onActivated: root.navigator.page instanceof HelpPage ? root.navigator.back() : root.navigator.show(Navigator.Help) }
    Shortcut { sequence: "F11"; enabled: System.ownsWindow; onActivated: shell.toggleFullScreen() }
    Shortcut { sequence: "Ctrl+Q"; enabled: System.ownsWindow; onActivated: shell.quit() }

    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.BackButton
        onPressed: root.navigator.back()
    }

    Item {
        // It is not anchored, since the content item gets its size only after the first page is laid out.
        x: root.notches.x
        y: root.notches.y
        width: root.width - x - root.notches.z
        height: root.height - y - root.notches.w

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
            active: root.notices.text !== "" && !((stack.currentItem as ShellScreen)?.showsField ?? true)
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
