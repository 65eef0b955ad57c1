import QtQuick
import Dotcade.Controls
import Dotcade.Falling

// Names the coming wave during its breath, and shows the dot that it introduces.
FieldView {
    id: root

    required property WavesModel model

    FieldLabel {
        y: 130 * root.unit
        width: root.width
        height: 50 * root.unit
        text: qsTr("Wave %L1").arg(root.model.wave)
        soft: true
        unit: root.unit
        size: 28
        Accessible.ignored: true
    }

    FieldLabel {
        x: 30 * root.unit
        y: 175 * root.unit
        width: root.width - 2 * x
        height: 90 * root.unit
        text: root.model.waveName
        unit: root.unit
        size: 60
        font.weight: Font.Bold
    }

    BurstPicture {
        id: burst
        x: (root.width - width) / 2
        y: 275 * root.unit
        width: Math.round(144 * root.unit)
        visible: root.model.newKind === WaveDotList.Burst
    }

    DotShape {
        anchors.centerIn: burst
        width: Math.round(84 * root.unit)
        visible: root.model.newKind !== WaveDotList.Plain && !burst.visible
        kind: root.model.newKind
    }

    FieldLabel {
        x: 60 * root.unit
        y: (root.model.newKind === WaveDotList.Plain ? 295 : 435) * root.unit
        width: root.width - 2 * x
        height: 110 * root.unit
        text: root.model.lesson
        visible: text !== ""
        unit: root.unit
        size: 26
        verticalAlignment: Text.AlignTop
    }
}
