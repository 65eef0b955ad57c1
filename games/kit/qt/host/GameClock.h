#pragma once

#include "core/Command.h"

#include <chrono>
#include <functional>

namespace dotcade {

/// An instant is a reading of the monotonic clock.
using Instant = std::chrono::nanoseconds;

/// Time comes from here, and tests pass their own. It may be called from any thread.
using TimeSource = std::function<Instant()>;

Instant steadyTime();

/// Times a round like a stopwatch. QML's timers and animations can run fast without vsync, so no game uses
/// them.
class GameClock {
public:
    explicit GameClock(TimeSource source = steadyTime) : m_source(std::move(source)) {}

    const TimeSource& source() const { return m_source; }

    Millis now() const;
    /// Returns the real time until `now()` reaches `time`.
    std::chrono::milliseconds until(Millis time) const;

    void run();
    void stop();
    void stopAt(Millis time);
    /// The rate is game time per real time.
    double rate() const { return m_rate; }
    void setRate(double rate);

private:
    Instant elapsed() const;

    TimeSource m_source;
    Instant m_banked{};
    Instant m_since{};
    double m_rate = 1;
    bool m_running = false;
};

} // namespace dotcade
