import QtQuick
import Dotcade.Controls

// Short-lived decoration over a field. Positions and sizes are in field units.
FieldView {
    id: root

    function burst(x: real, y: real, radius: real, colour: int, particles: int): void {
        if (!Theme.reducedMotion)
            bursts.add(Qt.point(x * unit, y * unit), radius * unit, Theme.dot(colour), particles);
    }

    function showPoints(x: real, y: real, points: int): void {
        // Kept inside the field, with room to rise.
        const place = { x: Math.max(32, Math.min(x, 568)) * unit, y: Math.max(56, Math.min(y, 580)) * unit };
        pointsComponent.createObject(root, Object.assign(place, { points, size: Math.max(16, 24 * unit) }));
    }

    Accessible.ignored: true

    Bursts { id: bursts }

    Component {
        id: pointsComponent
        FloatingPoints {}
    }
}
