#pragma once

#include <QPointF>

namespace dotcade {

enum class Device { Mouse, Touch, Stylus, Keyboard };

/// A mouse, a finger or a stylus on the field.
struct Pointer {
    /// Tells fingers apart while they are down.
    int id = 0;
    Device device = Device::Mouse;
    /// In field units; outside 0 to 600 when a drag has left the field.
    QPointF position;
    /// How many other pointers were already down when this one went down.
    int othersDown = 0;
    /// The window system's stamp: milliseconds from an unknown base, which may wrap at 32 bits.
    quint64 timestamp = 0;
};

struct KeyPress {
    Qt::Key key = Qt::Key_unknown;
    bool isRepeat = false;
    /// As `Pointer::timestamp`.
    quint64 timestamp = 0;
};

} // namespace dotcade
