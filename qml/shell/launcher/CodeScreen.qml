import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

Sheet {
    id: root

    required property CodePage page

    title: qsTr("Open a code")
    maximumWidth: Theme.sp(720)

    CodeForm {
        page: root.page
        Component.onCompleted: edit()
    }
}
