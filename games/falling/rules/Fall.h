#pragma once

#include "rules/Dot.h"

namespace dotcade::falling {

/// In px/s.
inline constexpr int SlowestSpeed = 10;
inline constexpr int FastestSpeed = 100;

/// How far the dots have fallen, as a formula of time: nothing is summed frame by frame, so nothing drifts.
class Fall {
public:
    static Fall steady(int speed) { return {speed, speed, 0}; }
    /// Speeds up evenly for `duration`, then stays at `to`.
    static Fall rising(int from, int to, Millis duration) { return {from, to, duration}; }

    /// The same fall up to `time`, carrying on from there at a steady speed.
    Fall changedAt(Millis time, int speed) const;

    int speedAt(Millis time) const;
    Distance distanceAt(Millis time) const;
    /// The first millisecond at which `distance` is reached.
    Millis timeAt(Distance distance) const;

private:
    Fall(int from, int to, Millis rise) : m_from(from), m_to(to), m_rise(rise) {}

    int m_from;
    int m_to;
    Millis m_rise;
    Millis m_startTime = 0;
    Distance m_startDistance = 0;
};

} // namespace dotcade::falling
