import QtQuick

// One line of text on a control. Screen readers get the control's name instead.
Label {
    font.weight: Font.DemiBold
    wrapMode: Text.NoWrap
    elide: Text.ElideRight
    horizontalAlignment: Text.AlignHCenter
    verticalAlignment: Text.AlignVCenter

    Accessible.ignored: true
}
