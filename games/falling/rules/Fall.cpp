#include "rules/Fall.h"

#include <algorithm>
#include <numeric>

namespace dotcade::falling {

Fall Fall::changedAt(Millis time, int speed) const
{
    Fall changed = steady(speed);
    changed.m_startTime = time;
    changed.m_startDistance = distanceAt(time);
    return changed;
}

int Fall::speedAt(Millis time) const
{
    const Millis age = time - m_startTime;
    return age >= m_rise ? m_to : m_from + static_cast<int>((m_to - m_from) * age / m_rise);
}

Distance Fall::distanceAt(Millis time) const
{
    const Millis age = time - m_startTime;
    const Millis rising = std::min(age, m_rise);
    const Distance gained = rising > 0 ? (m_to - m_from) * rising * rising / (2 * m_rise) : 0;
    return m_startDistance + m_from * rising + gained + m_to * (age - rising);
}

Millis Fall::timeAt(Distance distance) const
{
    // Bisection agrees with distanceAt to the millisecond, where a square root would need floats.
    Millis early = m_startTime;
    Millis late = m_startTime + (distance - m_startDistance) / m_from + 1;
    while (early < late) {
        const Millis middle = std::midpoint(early, late);
        if (distanceAt(middle) < distance) {
            early = middle + 1;
        } else {
            late = middle;
        }
    }
    return early;
}

} // namespace dotcade::falling
