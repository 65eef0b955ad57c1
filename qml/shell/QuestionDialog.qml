import QtQuick
import QtQuick.Templates as T
import Dotcade.App
import Dotcade.Controls

// The question that is being asked.
Dialog {
    id: root

    required property Question question

    implicitWidth: Theme.sp(400)
    padding: Theme.textScale > 1 ? Theme.gap : Theme.largeGap
    closePolicy: T.Popup.NoAutoClose

    contentItem: Column {
        spacing: Theme.gap

        Keys.onEscapePressed: root.question.answer(false)

        Label {
            width: parent.width
            height: Math.min(implicitHeight, Window.height - Theme.dp(170))
            text: root.question.text
            fontSizeMode: Text.Fit
            minimumPixelSize: Theme.leastFont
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
