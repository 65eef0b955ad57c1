pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

TitledScreen {
    id: root

    required property ToolPage page

    title: page.name || page.game.toolName

    buttons: Button {
        text: qsTr("Name it")
        iconName: "edit"
        onClicked: naming.setSource("NameDialog.qml", { page: root.page })
    }

    Loader {
        anchors.fill: parent
        Component.onCompleted: setSource(root.page.game.view("ToolView"), { model: root.page.model })
    }

    Loader { id: naming }

    Connections {
        target: naming.item

        function onClosed(): void { naming.source = ""; }
    }
}
