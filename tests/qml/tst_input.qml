import QtQuick
import QtTest
import Dotcade.Controls

TestCase {
    id: root

    function create(component: Component, properties: var): var {
        const item = createTemporaryObject(component, root, properties);
        verify(item);
        return item;
    }

    function pressables(): var {
        return [{ tag: "button", component: button, properties: { text: "i" } },
                { tag: "icon button", component: button, properties: { text: "Back", iconName: "back" } },
                { tag: "chip", component: chip, properties: { text: "i" } }];
    }

    function init(): void {
        failOnWarning(/.?/);
        clicks.clear();
        forceActiveFocus();
    }

    function test_aFingerFits_data(): var {
        return pressables().concat({ tag: "slider", component: slider, properties: {} });
    }

    function test_aFingerFits(data: var): void {
        const control = create(data.component, data.properties);
        verify(control.width >= 44, `${control.width} wide`);
        verify(control.height >= 44, `${control.height} high`);
    }

    function test_tabAndKeysActivate_data(): var {
        return pressables();
    }

    function test_tabAndKeysActivate(data: var): void {
        const control = create(data.component, data.properties);
        clicks.target = control;
        keyClick(Qt.Key_Tab);
        verify(control.activeFocus);
        for (const key of [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter])
            keyClick(key);
        compare(clicks.count, 3);
        compare(control.Accessible.name, data.properties.text);
    }

    function test_aClickAtTheEdgeCountsAndOnlyAChipTakesTheFocus_data(): var {
        return pressables();
    }

    function test_aClickAtTheEdgeCountsAndOnlyAChipTakesTheFocus(data: var): void {
        const control = create(data.component, data.properties);
        clicks.target = control;
        mouseClick(control, control.width / 2, 1);
        compare(clicks.count, 1);
        compare(control.activeFocus, data.tag === "chip");
    }

    function test_aButtonGrowsWithItsText(): void {
        const control = create(button, { text: "A rather long name for a button" });
        verify(control.width > 150);
        verify(!control.contentItem.truncated);
    }

    function test_arrowsMoveTheSlider(): void {
        const control = create(slider, { from: 10, to: 100, stepSize: 5, value: 50 });
        keyClick(Qt.Key_Tab);
        keyClick(Qt.Key_Right);
        compare(control.value, 55);
        keyClick(Qt.Key_Left);
        compare(control.value, 50);
    }

    function test_keysScrollWithinBounds(): void {
        const area = create(scrollArea, {});
        tryVerify(() => area.interactive);
        keyClick(Qt.Key_Tab);
        keyClick(Qt.Key_Down);
        compare(area.contentY, 44);
        for (let page = 0; page < 5; ++page)
            keyClick(Qt.Key_PageDown);
        compare(area.contentY, area.contentHeight - area.height);
    }

    name: "Input"
    width: 400
    height: 300
    visible: true
    when: windowShown

    SignalSpy {
        id: clicks
        signalName: "clicked"
    }

    Component {
        id: button
        Button {}
    }

    Component {
        id: chip
        Chip {}
    }

    Component {
        id: slider
        Slider {}
    }

    Component {
        id: scrollArea

        ScrollArea {
            width: 200
            height: 100

            Item { width: 10; height: 300 }
        }
    }
}
