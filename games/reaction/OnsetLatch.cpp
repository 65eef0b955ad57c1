#include "OnsetLatch.h"

namespace dotcade::reaction {

void OnsetLatch::stimulusSynchronized(int refreshRate)
{
    const std::scoped_lock lock(m_mutex);
    if (m_state == State::Empty) {
        m_state = State::InFlight;
        m_onset.refreshRate = refreshRate;
    }
}

void OnsetLatch::frameSwapped()
{
    const std::scoped_lock lock(m_mutex);
    if (m_state == State::InFlight) {
        m_state = State::Swapped;
        m_onset.at = m_time();
    } else if (m_state == State::Swapped) {
        m_state = State::Followed;
    }
}

void OnsetLatch::frameCopied()
{
    const std::scoped_lock lock(m_mutex);
    if (m_state == State::Swapped) {
        m_onset.at = m_time();
    }
}

void OnsetLatch::clear()
{
    const std::scoped_lock lock(m_mutex);
    m_state = State::Empty;
}

std::optional<Onset> OnsetLatch::onset() const
{
    const std::scoped_lock lock(m_mutex);
    return m_state >= State::Swapped ? std::optional(m_onset) : std::nullopt;
}

} // namespace dotcade::reaction
