pragma Singleton
import QtQuick

QtObject {
    // Brings the item into view in the ScrollArea that holds it, and keeps it there while the layout settles.
    function follow(item: Item): void {
        let ancestor = item.parent;
        while (ancestor && !(ancestor instanceof ScrollArea))
            ancestor = ancestor.parent;
        (ancestor as ScrollArea)?.follow(item);
    }
}
