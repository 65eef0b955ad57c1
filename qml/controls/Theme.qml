pragma Singleton
import QtQuick

// Every colour, size and duration. The window sets the writable properties from the player's settings.
QtObject {
    enum Look { Light, Dark, HighContrast }
    // In the order of C++'s DotColour.
    enum DotColour { Red, Blue, Green, Yellow, Purple }

    property int look: Theme.Light
    property bool symbols: false
    property bool reducedMotion: false
    property bool bounce: false
    // Focus rings show from the first key until the next press.
    property bool keyboardInUse: false
    // From a touch until the next key or move of the mouse. Nothing hovers then, and no text speaks of keys.
    property bool touchInUse: false
    // From 1 to 2.
    property real textScale: 1
    // Grows the interface in windows larger than the default.
    property real zoom: 1

    readonly property bool dark: look !== Theme.Light
    readonly property bool highContrast: look === Theme.HighContrast

    readonly property color background: highContrast ? "#000000" : dark ? "#14161D" : "#FAF7F2"
    readonly property color card: highContrast ? "#000000" : dark ? "#1E212B" : "#FFFFFF"
    readonly property color text: highContrast ? "#FFFFFF" : dark ? "#F2F0EB" : "#22242E"
    readonly property color softText: highContrast ? "#E6E6E6" : dark ? "#9EA3B3" : "#666A78"
    readonly property color line: highContrast ? "#FFFFFF" : dark ? "#2D313F" : "#E9E4DA"
    // Behind a hovered control, and the empty part of a bar.
    readonly property color well: highContrast ? "#333333" : dark ? "#2A2E3B" : "#F4F0E8"
    readonly property color warning: dark ? "#FF8FA0" : "#B92B43"
    readonly property color focusRing: highContrast ? "#FFE600" : dark ? "#8DBBF5" : "#2467BE"
    readonly property color star: dark ? "#F6D938" : "#E0A100"
    // Text on a green or yellow shape.
    readonly property color ink: "#14161D"

    readonly property int outline: highContrast ? 2 : 1
    readonly property real controlSize: dp(44)
    readonly property real cardRadius: dp(24)
    readonly property real smallRadius: dp(12)
    readonly property real disabledOpacity: 0.4

    // All spacing is one of these.
    readonly property real hairGap: dp(2)
    readonly property real tinyGap: dp(4)
    readonly property real smallGap: dp(8)
    readonly property real mediumGap: dp(12)
    readonly property real gap: dp(16)
    readonly property real largeGap: dp(24)
    readonly property real hugeGap: dp(32)

    // Text that shrinks to fit stops at the least font, or at the cramped one where its room cannot grow with the text size.
    readonly property real leastFont: dp(11 * (1 + textScale) / 2)
    readonly property real crampedFont: dp(10)
    readonly property real tinyFont: fontSize(13)
    readonly property real smallFont: fontSize(14)
    readonly property real buttonFont: fontSize(15)
    readonly property real bodyFont: fontSize(16)
    readonly property real headingFont: fontSize(18)
    readonly property real smallTitleFont: fontSize(22)
    readonly property real figureFont: fontSize(26)
    readonly property real titleFont: fontSize(28)
    readonly property real smallScoreFont: fontSize(40)
    readonly property real scoreFont: fontSize(72)

    // Durations in ms.
    readonly property int quick: reducedMotion ? 0 : 120
    readonly property int calm: reducedMotion ? 0 : 220

    function dp(size: real): real {
        return Math.round(size * zoom);
    }

    // For a length that holds text.
    function sp(size: real): real {
        return dp(size * textScale);
    }

    // Text that is large already grows only as much as a heading does.
    function fontSize(size: real): real {
        return dp(size + Math.min(size, 18) * (textScale - 1));
    }

    function dot(colour: int): color {
        switch (colour) {
        case Theme.Red:
            return "#E05369";
        case Theme.Blue:
            return "#5B98E5";
        case Theme.Green:
            return "#3AD7A5";
        case Theme.Yellow:
            return "#F6D938";
        default:
            return "#8150D5";
        }
    }

    // From 1, bronze, to 5, diamond.
    function medal(rank: int): color {
        return ["transparent", "#DE9B62", "#C9CED8", "#F6CE38", "#B5EBDC", "#A8D8FF"][rank];
    }

    // The card's colour with a share of a dot's mixed in. It is opaque, which is cheap to draw.
    function wash(colour: int, share: real): color {
        return Qt.tint(card, Qt.alpha(dot(colour), share));
    }
}
