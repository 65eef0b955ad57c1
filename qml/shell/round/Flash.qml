import QtQuick
import Dotcade.Controls
import Dotcade.Kit

// A wash of colour over the whole window, when the game asks for one.
Rectangle {
    id: root

    required property GameModel model

    visible: fade.running

    Connections {
        target: root.model
        enabled: !Theme.reducedMotion

        function onFlashed(colour: int): void {
            root.color = Theme.dot(colour);
            fade.restart();
        }
    }

    NumberAnimation on opacity {
        id: fade
        running: false
        from: 0.28
        to: 0
        duration: 250
        easing.type: Easing.OutQuad
    }
}
