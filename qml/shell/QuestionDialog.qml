import QtQuick
import QtQuick.Templates as T
import Dotcade.App
import Dotcade.Controls

// The question that is being asked, over everything else. It opens as soon as it exists.
T.Popup {
    id: root

    required property Question question

    anchors.centerIn: parent
    width: Math.min(parent.width - 2 * Theme.gap, Theme.dp(400))
    height: implicitContentHeight + 2 * padding
    padding: Theme.dp(24)
    modal: true
    focus: true
    closePolicy: T.Popup.NoAutoClose

    Component.onCompleted: open()

    T.Overlay.modal: Rectangle { color: Qt.alpha(Theme.ink, 0.6) }
    background: Card {}

    contentItem: Column {
        spacing: Theme.gap

        Keys.onEscapePressed: event => { if (!event.isAutoRepeat) root.question.answer(false); }

        Label {
            width: parent.width
            text: root.question.text
            Accessible.role: Accessible.AlertMessage
        }

        ButtonGrid {
            width: parent.width

            Button {
                primary: true
                focus: true
                text: qsTr("Cancel")
                onClicked: root.question.answer(false)
            }

            Button {
                text: root.question.action
                onClicked: root.question.answer(true)
            }
        }
    }
}
