#pragma once

#include <QPointF>

namespace dotcade {

enum class Device { Mouse, Touch, Stylus, Keyboard };

/// A mouse, a finger or a stylus on the field.
struct Pointer {
    /// Tells fingers apart while they are down.
    int id = 0;
    Device device = Device::Mouse;
    /// The position is in field units, and lies outside 0 to 600 when a drag has left the field.
    QPointF position;
    /// This many other pointers went down just before this one, as when a hand slaps the screen. A thumb that
    /// rests there is not counted.
    int othersDown = 0;
    /// The window system's stamp: milliseconds from an unknown base, which may wrap at 32 bits.
    quint64 timestamp = 0;
};

struct KeyPress {
    Qt::Key key = Qt::Key_unknown;
    bool isRepeat = false;
    /// This is like `Pointer::timestamp`.
    quint64 timestamp = 0;
    /// Compare this for a key that is chosen for where it lies, and not for its letter. See KeyPlaces.h.
    Qt::Key place = key;
};

} // namespace dotcade
