import QtQuick

// A term beside its meaning.
Row {
    id: root

    required property string term
    required property string meaning

    width: parent.width
    spacing: Theme.gap

    Accessible.role: Accessible.StaticText
    Accessible.name: term + ": " + meaning

    Caption {
        width: root.width < Theme.dp(400) ? Theme.dp(84) : Theme.dp(100)
        text: root.term
        soft: false
        font.weight: Font.DemiBold
        Accessible.ignored: true
    }

    Caption {
        width: root.width - x
        text: root.meaning
        Accessible.ignored: true
    }
}
