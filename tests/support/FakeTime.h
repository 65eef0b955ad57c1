#pragma once

#include "host/GameClock.h"

#include <QDateTime>
#include <QTimeZone>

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
    /// It starts at noon on 1 March 2030, UTC.
    QDateTime date() const
    {
        return QDateTime::fromString("2030-03-01T11:00:00Z", Qt::ISODate)
            .addMSecs(std::chrono::floor<std::chrono::milliseconds>(now()).count())
            .toTimeZone(QTimeZone(m_hoursEast * 60 * 60));
    }
    void advance(Millis time) { m_now = now() + std::chrono::milliseconds(time); }
    /// The player is in UTC until they travel.
    void travelTo(int hoursEastOfUtc) { m_hoursEast = hoursEastOfUtc; }

private:
    int m_hoursEast = 0;
    std::atomic<Instant> m_now = Instant(std::chrono::hours(1));
};

} // namespace dotcade::testing
