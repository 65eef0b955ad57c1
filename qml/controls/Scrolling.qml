pragma Singleton
import QtQuick

QtObject {
    // Brings the item into view in the ScrollArea that holds it, and keeps it there while the layout settles.
    function follow(item: Item): void {
        (areaOf(item) as ScrollArea)?.follow(item);
    }

    // How high the item can be, and still be seen whole.
    function roomFor(item: Item): real {
        const area = areaOf(item) as ScrollArea;
        return area ? area.height - 2 * area.bleed : 0;
    }

    function areaOf(item: Item): Item {
        let ancestor = item.parent;
        while (ancestor && !(ancestor instanceof ScrollArea))
            ancestor = ancestor.parent;
        return ancestor;
    }
}
