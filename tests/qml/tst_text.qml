import QtQuick
import QtTest
import Dotcade.Controls

TestCase {
    id: root

    function create(type: string, properties: var): var {
        const component = Qt.createComponent(`qrc:/qt/qml/Dotcade/Controls/${type}.qml`);
        const item = createTemporaryObject(component, root, properties);
        verify(item);
        return item;
    }

    function textsIn(item: var): var {
        return Array.from(item.children).reduce((texts, child) => texts.concat(textsIn(child)),
                                                item instanceof Text ? [item] : []);
    }

    function init(): void {
        failOnWarning(/.?/);
    }

    function cleanup(): void {
        Theme.symbols = false;
    }

    function test_markupStaysText_data(): var {
        const text = "<b>bold</b>";
        return ["Label", "Caption", "Heading", "Button", "Chip", "Digits", "HelpStep"]
            .map(tag => ({ tag, properties: { text } }))
            .concat({ tag: "Figure", properties: { label: text, value: text } },
                    { tag: "Section", properties: { title: text, subtitle: text } });
    }

    function test_markupStaysText(data: var): void {
        const texts = textsIn(create(data.tag, data.properties));
        verify(texts.map(item => item.text).join("").includes("<b>bold</b>"));
        verify(texts.every(item => item.textFormat === Text.PlainText));
    }

    function test_aFigureIsReadAsOne(): void {
        compare(create("Figure", { label: "Score", value: "148" }).children[0].Accessible.name, "Score 148");
    }

    function test_digitsAreEquallyWide(): void {
        const narrow = create("Digits", { text: "111" });
        const wide = create("Digits", { text: "808" });
        verify(narrow.width > 0);
        compare(narrow.width, wide.width);
    }

    function test_aDotShowsItsSymbolOnRequest(): void {
        const dot = create("Dot", { colour: Theme.Red, width: 40 });
        const shapesIn = item => Array.from(item.children).some(child => child instanceof Icon || shapesIn(child));
        verify(!shapesIn(dot));
        Theme.symbols = true;
        verify(shapesIn(dot));
    }

    function test_effectsCleanUpAfterThemselves(): void {
        const effects = create("Effects", { width: 600, height: 600 });
        const count = item => Array.from(item.children).reduce((sum, child) => sum + count(child), 1);
        const atRest = count(effects);
        effects.burst(300, 300, 20, Theme.Red, 8);
        compare(count(effects), atRest + 1);
        effects.showPoints(300, 300, 6);
        compare(textsIn(effects)[0].text, "+6");
        tryVerify(() => count(effects) === atRest);
    }

    name: "Text"
    width: 400
    height: 300
    visible: true
    when: windowShown
}
