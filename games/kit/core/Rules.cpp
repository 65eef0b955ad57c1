#include "core/Rules.h"

#include <algorithm>

namespace dotcade {

void Rules::advanceTo(Millis time)
{
    const Millis target = std::max(m_now, std::min(time, m_timeLimit.value_or(time)));
    while (!isOver()) {
        const std::optional<Millis> due = nextEventAt();
        if (!due || *due > target || due == m_timeLimit) {
            m_now = target;
            return;
        }
        m_now = *due;
        handleEvent();
    }
}

} // namespace dotcade
