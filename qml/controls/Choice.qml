import QtQuick

// A radio group: put Chips in it. The arrow keys choose the next or the previous one.
Flow {
    id: root

    function step(by: int): void {
        const chips = Array.from(visibleChildren).filter(child => child instanceof Chip);
        const next = chips[(chips.findIndex(chip => chip.activeFocus) + by + chips.length) % chips.length] as Chip;
        next.forceActiveFocus();
        next.clicked();
    }

    Keys.onLeftPressed: step(-1)
    Keys.onUpPressed: step(-1)
    Keys.onRightPressed: step(1)
    Keys.onDownPressed: step(1)
}
