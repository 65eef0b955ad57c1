pragma Singleton
import QtQuick

QtObject {
    // Brings the item into view in the ScrollArea that holds it, and keeps it there while the layout settles.
    function follow(item: Item): void {
        (areaOf(item) as ScrollArea)?.follow(item);
    }

    // Returns how high the item can be, and still be seen whole.
    function roomFor(item: Item): real {
        const area = areaOf(item) as ScrollArea;
        return area ? area.height - 2 * area.bleed : 0;
    }

    // Returns how far the item ends from the window's right edge. Unlike mapToItem, it keeps a binding up to date.
    function marginRightOf(item: Item): real {
        let margin = item.Window.width - item.width;
        for (let ancestor = item; ancestor; ancestor = ancestor.parent)
            margin -= ancestor.x;
        return Math.max(0, margin);
    }

    // Moves the view within its bounds, and returns whether it moved.
    function shift(view: Flickable, distance: real): bool {
        const before = view.contentY;
        view.cancelFlick();
        view.contentY = Math.round(Math.max(view.originY, Math.min(before + distance, view.originY + view.contentHeight - view.height)));
        return view.contentY !== before;
    }

    function areaOf(item: Item): Item {
        let ancestor = item.parent;
        while (ancestor && !(ancestor instanceof ScrollArea))
            ancestor = ancestor.parent;
        return ancestor;
    }
}
