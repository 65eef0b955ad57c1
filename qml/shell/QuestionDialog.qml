import QtQuick
import QtQuick.Templates as T
import Dotcade.App
import Dotcade.Controls

// The question that is being asked.
Dialog {
    id: root

    required property Question question

    implicitWidth: Theme.dp(400)
    padding: Theme.largeGap
    closePolicy: T.Popup.NoAutoClose

    contentItem: Column {
        spacing: Theme.gap

        Keys.onEscapePressed: event => { if (!event.isAutoRepeat) root.question.answer(false); }

        Label {
            width: parent.width
            text: root.question.text
            Accessible.role: Accessible.AlertMessage
        }

        ButtonGrid {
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
