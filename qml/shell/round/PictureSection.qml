pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

// Shows the picture of what is shared, and sends or saves a large copy of it.
Section {
    id: root

    required property SharePage page
    property bool isDrawing: false
    // The picture is sent unless it has a file to go to.
    property url file

    function draw(target: url): void {
        file = target;
        isDrawing = true;
    }

    function deliver(picture: SharePicture): void {
        picture.grabToImage(grabbed => {
            if (String(file) === "")
                page.sendPicture(grabbed.image);
            else
                page.savePicture(grabbed.image, file);
            isDrawing = false;
        });
    }

    title: qsTr("As a picture")
    spacing: Theme.mediumGap

    Item {
        width: parent.width
        height: preview.height
        clip: true

        Accessible.role: Accessible.Graphic
        Accessible.name: root.page.summary

        SharePicture {
            id: preview
            anchors.horizontalCenter: parent.horizontalCenter
            width: Math.min(parent.width, Theme.dp(290))
            radius: Theme.smallRadius
            border.color: Theme.line
            page: root.page
        }

        // It stands out of sight, and is drawn only into the grab.
        When {
            condition: root.isDrawing

            SharePicture {
                id: large
                x: -2 * width
                width: 900
                page: root.page

                Timer { interval: 0; running: true; onTriggered: root.deliver(large) }
            }
        }
    }

    ButtonGrid {
        Button {
            text: System.hasShareSheet ? qsTr("Send picture") : qsTr("Copy picture")
            onClicked: root.draw("")
        }

        Button {
            text: qsTr("Save picture")
            onClicked: picker.save("dotcade.png")
        }
    }

    FilePicker { id: picker; onPicked: file => root.draw(file) }
}
