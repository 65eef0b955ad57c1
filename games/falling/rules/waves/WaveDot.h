#pragma once

#include "rules/Dot.h"

#include <optional>

namespace dotcade::falling {

/// In the order in which the first waves introduce them.
enum class Kind { Plain, Burst, Splitter, Spike };

/// Whether a dot of this kind costs a life by escaping.
inline bool mustBeHit(Kind kind)
{
    return kind == Kind::Plain || kind == Kind::Splitter;
}

/// A dot of Waves. Its place is a formula of time: a steady fall, an opening leap and a sway.
struct WaveDot {
    static constexpr Millis LeapTime = 500;
    static constexpr Millis SwayPeriod = 3200;

    /// Counts up from 0 in the order of appearance.
    int id = 0;
    Kind kind = Kind::Plain;
    int diameter = SmallestDiameter;
    int colour = 0;
    /// Its formation's place in the wave.
    int formation = 0;
    Millis born = 0;
    Vector origin;
    /// In px/s.
    int speed = 1;
    /// Covered in the first `LeapTime`, ever more slowly: a formation's swoop, or the parting of two halves.
    Vector leap;
    /// In px to each side.
    int sway = 0;
    Millis swayLead = 0;
    /// Set once a burst has caught it. It can then neither be pressed nor escape.
    std::optional<Millis> popsAt;

    Distance radius() const { return diameter * Pixel / 2; }
    Vector centre(Millis time) const;
    /// When it has fully left the field.
    Millis exitsAt() const;
    /// When it goes, if nobody presses it.
    Millis endsAt() const { return popsAt.value_or(exitsAt()); }
    /// Whether it shows on the field and no burst has caught it.
    bool isInPlay(Millis time) const { return !popsAt && centre(time).y + radius() > 0; }
};

/// One of the two dots that a splitter becomes, on the left for a `side` of -1 and on the right for 1.
WaveDot halfOf(const WaveDot& splitter, int side, Millis time);

} // namespace dotcade::falling
