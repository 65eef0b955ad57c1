import QtQuick
import QtTest
import Dotcade.Controls

// The contrast ratios of WCAG 2.
TestCase {
    id: root

    function linear(channel: real): real {
        return channel <= 0.04045 ? channel / 12.92 : Math.pow((channel + 0.055) / 1.055, 2.4);
    }

    function luminance(paint: color): real {
        return 0.2126 * linear(paint.r) + 0.7152 * linear(paint.g) + 0.0722 * linear(paint.b);
    }

    function contrast(one: color, other: color): real {
        const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    function verifyContrast(front: color, back: color, least: real): void {
        const ratio = contrast(front, back);
        verify(ratio >= least, `${front} on ${back} is ${ratio.toFixed(2)}:1`);
    }

    function init_data(): var {
        return [{ tag: "light", look: Theme.Light }, { tag: "dark", look: Theme.Dark },
                { tag: "high contrast", look: Theme.HighContrast }];
    }

    function cleanup(): void {
        Theme.look = Theme.Light;
    }

    function test_theFormulaGivesKnownRatios(): void {
        fuzzyCompare(contrast(Qt.color("black"), Qt.color("white")), 21, 0.001);
        fuzzyCompare(contrast(Qt.color("white"), Qt.color("#777777")), 4.48, 0.005);
        fuzzyCompare(contrast(Qt.color("blue"), Qt.color("white")), 8.59, 0.005);
    }

    function test_textOnEverySurface(data: var): void {
        Theme.look = data.look;
        for (const back of [Theme.background, Theme.card, Theme.well]) {
            for (const front of [Theme.text, Theme.softText, Theme.warning])
                verifyContrast(front, back, 4.5);
            verifyContrast(Theme.focusRing, back, 3);
        }
    }

    function test_inkOnGreenAndYellow(data: var): void {
        Theme.look = data.look;
        verifyContrast(Theme.ink, Qt.color(Theme.dot(Theme.Green)), 4.5);
        verifyContrast(Theme.ink, Qt.color(Theme.dot(Theme.Yellow)), 4.5);
    }

    function test_buttonsAtRestAndPressed(data: var): void {
        Theme.look = data.look;
        for (const primary of [false, true]) {
            for (const down of [false, true]) {
                const button = createTemporaryObject(buttonComponent, root, { primary, down });
                verifyContrast(button.contentItem.color, button.background.color, 4.5);
            }
        }
    }

    name: "Contrast"

    Component {
        id: buttonComponent
        Button {}
    }
}
