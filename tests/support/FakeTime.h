#pragma once

#include "host/GameClock.h"

#include <atomic>

namespace dotcade::testing {

/// A clock that moves only when told to.
class FakeTime {
public:
    TimeSource source()
    {
        return [this] { return m_now.load(); };
    }

    Instant now() const { return m_now; }
    void advance(Millis time) { m_now = now() + std::chrono::milliseconds(time); }

private:
    std::atomic<Instant> m_now = Instant(std::chrono::hours(1));
};

} // namespace dotcade::testing
