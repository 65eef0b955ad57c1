import QtQuick
import QtQuick.Templates as T
import Dotcade.Controls

// A list that makes only the rows in view. Tab enters it, and the arrow keys move through it.
ListView {
    id: root

    // Call it when a row is clicked, so that the keys go on from there.
    function select(index: int): void {
        currentIndex = index;
        forceActiveFocus();
    }

    clip: true
    pixelAligned: true
    activeFocusOnTab: count > 0 || activeFocus
    boundsBehavior: Flickable.StopAtBounds
    highlightMoveDuration: 0

    onActiveFocusChanged: {
        if (activeFocus && (!currentItem || currentItem.y + currentItem.height <= contentY || currentItem.y >= contentY + height))
            currentIndex = indexAt(0, contentY + Theme.controlSize - 1);
    }
    Keys.onPressed: event => {
        const page = Math.floor(height / Theme.controlSize);
        const target = event.key === Qt.Key_PageUp ? currentIndex - page : event.key === Qt.Key_PageDown ? currentIndex + page
                     : event.key === Qt.Key_Home ? 0 : event.key === Qt.Key_End ? count : NaN;
        if (!isNaN(target))
            currentIndex = Math.max(0, Math.min(count - 1, target));
    }
    Accessible.role: Accessible.List

    T.ScrollBar.vertical: ScrollBar {}

    WheelArea {
        view: root
        onScrolled: distance => Scrolling.shift(root, distance)
    }
}
