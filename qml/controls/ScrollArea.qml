import QtQuick
import QtQuick.Templates as T
import Dotcade.Controls

// A column that scrolls when it must, and keeps the focused control in view. Give its children
// `width: parent.width`.
Flickable {
    id: root

    readonly property real columnWidth: column.width
    property alias spacing: column.spacing
    default property alias content: column.data
    readonly property Item focusedItem: Window.activeFocusItem
    // Room for focus rings, which would be clipped at the edges. Owners widen the area by it.
    readonly property real bleed: Theme.dp(6)
    // The arrows then go from control to control, as those lie. Otherwise they scroll.
    property bool arrowsMoveFocus: false
    // The bar stands where a pointer cannot overshoot it. Turn this off if anything lies to the area's right.
    property bool barAtWindowEdge: true
    // This item stays in view while the layout settles, until the player scrolls.
    property Item followed

    function scrollTo(position: real): void {
        contentY = Math.round(Math.max(0, Math.min(position, contentHeight - height)));
    }

    function reveal(item: Item): void {
        let ancestor = item;
        while (ancestor && ancestor !== column)
            ancestor = ancestor.parent;
        if (ancestor) {
            const top = item.mapToItem(contentItem, 0, 0).y;
            scrollTo(Math.min(top - bleed, Math.max(contentY, top + item.height + bleed - height)));
        }
    }

    function scrollBy(distance: real): void {
        followed = null;
        scrollTo(contentY + distance);
    }

    // Returns whether the key scrolled. A screen hands over the keys that nothing else took.
    function scrollByKey(key: int): bool {
        const steps = { [Qt.Key_Up]: -Theme.controlSize, [Qt.Key_Down]: Theme.controlSize,
                        [Qt.Key_PageUp]: -0.9 * height, [Qt.Key_PageDown]: 0.9 * height,
                        [Qt.Key_Home]: -contentHeight, [Qt.Key_End]: contentHeight };
        if (interactive && key in steps)
            scrollBy(steps[key]);
        return interactive && key in steps;
    }

    function follow(item: Item): void {
        followed = item;
        reveal(item);
    }

    contentHeight: column.height + 2 * bleed
    interactive: contentHeight > height + 1
    activeFocusOnTab: interactive || activeFocus
    boundsBehavior: Flickable.StopAtBounds
    flickableDirection: Flickable.VerticalFlick
    clip: interactive
    // Between pixels, the software renderer can lose a chart's hairlines.
    pixelAligned: true

    onFocusedItemChanged: if (visible && Theme.keyboardInUse) reveal(focusedItem)
    onContentHeightChanged: reveal(followed)
    onMovementStarted: followed = null
    Keys.onPressed: event => event.accepted = arrowsMoveFocus && ArrowFocus.step(root, event.key) || scrollByKey(event.key)
    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("Scrolling area")

    T.ScrollBar.vertical: ScrollBar {
        id: bar

        readonly property real margin: root.barAtWindowEdge && !(Scrolling.areaOf(root) as ScrollArea)?.interactive ? Scrolling.marginRightOf(root) : 0

        parent: root.parent
        x: root.x + root.width + margin - width
        y: root.y
        width: Math.min(implicitWidth, margin + Theme.mediumGap)
        height: root.height
        rightPadding: margin > 0 ? Theme.hairGap : 0
        visible: root.visible && needed
        focused: root.focusedItem === root
        onPressedChanged: root.followed = null

        WheelArea {
            parent: bar
            anchors.fill: parent
            view: root
            onScrolled: distance => root.scrollBy(distance)
        }
    }

    WheelArea {
        view: root
        onScrolled: distance => root.scrollBy(distance)
    }

    Column {
        id: column
        x: root.bleed
        y: root.bleed
        width: root.width - 2 * root.bleed
        spacing: Theme.gap
    }
}
