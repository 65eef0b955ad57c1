import QtQuick
import Dotcade.Controls

// A drawn icon: an SVG path on a 24x24 grid. Font glyphs would turn into boxes on a bare system.
Drawing {
    required property string name

    function outline(icon: string): string {
        const speaker = "M4 9.5H7.5L12 5.5V18.5L7.5 14.5H4Z";
        switch (icon) {
        case "back": return "M15 5L8 12L15 19";
        case "forward": return "M9 5L16 12L9 19";
        case "pause": return "M8.5 6V18M15.5 6V18";
        case "play": return "M8 5.5L18 12L8 18.5Z";
        case "resume": return "M4 6H6V18H4ZM11 6L20 12L11 18Z";
        case "close": return "M6.5 6.5L17.5 17.5M17.5 6.5L6.5 17.5";
        case "check": return "M5 12.5L10 17.5L19 7";
        case "sound": return speaker + "M15.5 9.5Q17.5 12 15.5 14.5M18 6.5Q22.5 12 18 17.5";
        case "muted": return speaker + "M16 9.5L21 14.5M21 9.5L16 14.5";
        case "help": return "M8.3 8.5C8.3 3.7 15.7 3.7 15.7 8.5C15.7 11.3 12 11.3 12 14.5M12 18.6V19";
        case "expand": return "M5 9.5V5H9.5M14.5 5H19V9.5M19 14.5V19H14.5M9.5 19H5V14.5";
        case "shrink": return "M5 9.5H9.5V5M14.5 5V9.5H19M19 14.5H14.5V19M9.5 19V14.5H5";
        case "quit": return "M12 4V12M7.5 7C2 11 5 20 12 20C19 20 22 11 16.5 7";
        case "erase": return "M9 6H20V18H9L3.5 12ZM12 9.5L17 14.5M17 9.5L12 14.5";
        case "space": return "M5 11V16H19V11";
        case "scores": return "M6 19V12M12 19V5M18 19V9";
        case "settings": return "M4 8H20M4 16H20M9 5V11M15 13V19";
        case "player": return "M12 4.5C7.3 4.5 7.3 11.5 12 11.5C16.7 11.5 16.7 4.5 12 4.5M5 19.5C6 13.5 18 13.5 19 19.5";
        case "edit": return "M5 19L6 14.5L15.5 5L19 8.5L9.5 18Z";
        case "delete": return "M5 7H19M10 4H14M7 7L8 19.5H16L17 7";
        case "add": return "M12 5V19M5 12H19";
        case "undo": return "M9 5L4.5 9.5L9 14M4.5 9.5H14C21 9.5 21 19 14 19H10";
        case "redo": return "M15 5L19.5 9.5L15 14M19.5 9.5H10C3 9.5 3 19 10 19H14";
        case "text": return "M6 8V5.5H18V8M12 5.5V18.5M9.5 18.5H14.5";
        case "share": return "M12 14.5V4M8 7.5L12 3.5L16 7.5M8 11H5.5V20H18.5V11H16";
        case "more": return "M5 7H19M5 12H19M5 17H19";
        case "lock": return "M6.5 11H17.5V19.5H6.5ZM8.5 11V8C8.5 3.3 15.5 3.3 15.5 8V11";
        case "triangle": return "M12 4L20 18H4Z";
        case "square": return "M6 6H18V18H6Z";
        case "cross": return "M10.5 4H13.5V10.5H20V13.5H13.5V20H10.5V13.5H4V10.5H10.5Z";
        case "diamond": return "M12 3L19 12L12 21L5 12Z";
        case "star": return "M12 3.5L14.3 9.3L20.5 9.7L15.7 13.7L17.2 19.7L12 16.4L6.8 19.7L8.3 13.7L3.5 9.7L9.7 9.3Z";
        }
        console.warn("There is no icon called", icon);
        return "";
    }

    implicitWidth: Theme.largeGap
    implicitHeight: width
    path: outline(name)
    viewBox: Qt.size(24, 24)
    color: Theme.text
    lineWidth: width / 12
}
