import QtQuick
import Dotcade.App
import Dotcade.Controls

// Who is ahead in a race: the player's colour pushes in from the left, past the middle when they lead.
Column {
    id: root

    required property Race race
    required property int accent
    readonly property string lead: race.share > 0.5 ? qsTr("You lead") : race.share < 0.5 ? qsTr("You are behind") : qsTr("Tied")

    spacing: Theme.hairGap

    Accessible.role: Accessible.StaticText
    Accessible.name: lead + ". " + race.caption

    Rectangle {
        id: track
        width: root.width
        height: Theme.smallGap
        radius: height / 2
        color: Theme.highContrast ? Theme.well : Qt.tint(Theme.line, Qt.alpha(Theme.softText, 0.4))

        Rectangle {
            width: Math.round(track.width * root.race.share)
            height: track.height
            radius: track.radius
            color: Theme.dot(root.accent)

            Behavior on width { NumberAnimation { duration: Theme.calm; easing.type: Easing.OutCubic } }
        }

        Rectangle {
            anchors.centerIn: parent
            width: Theme.hairGap
            height: track.height + Theme.tinyGap
            color: Theme.text
        }
    }

    Caption {
        width: root.width
        text: root.lead + " · " + root.race.caption
        soft: false
        font.weight: Font.DemiBold
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.crampedFont
        wrapMode: root.width < Theme.sp(300) && Window.width > Window.height ? Text.Wrap : Text.NoWrap
        elide: Text.ElideRight
        Accessible.ignored: true
    }
}
