import QtQuick
import Dotcade.Controls
import Dotcade.Falling

// The lives and a newcomer's lesson stand beside the field, where they cover no dot.
Column {
    id: root

    required property WavesModel model

    spacing: Theme.tinyGap

    Label {
        width: root.width
        height: Theme.dp(14) + Theme.sp(28)
        verticalAlignment: Text.AlignBottom
        text: root.model.breathing ? "" : root.model.lesson
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.crampedFont
        Accessible.ignored: text === ""
    }

    Hearts {
        topPadding: Theme.smallGap
        bottomPadding: Theme.tinyGap
        lives: root.model.lives
        most: root.model.mostLives
        size: Theme.hugeGap
    }
}
