#include "host/GameClock.h"

namespace dotcade {

using std::chrono::milliseconds;

Instant steadyTime()
{
    return std::chrono::steady_clock::now().time_since_epoch();
}

Millis GameClock::now() const
{
    return std::chrono::floor<milliseconds>(elapsed()).count();
}

milliseconds GameClock::until(Millis time) const
{
    return std::max(milliseconds(0),
                    std::chrono::ceil<milliseconds>((milliseconds(time) - elapsed()) / m_rate));
}

void GameClock::run()
{
    stop();
    m_since = m_source();
    m_running = true;
}

void GameClock::stop()
{
    m_banked = elapsed();
    m_running = false;
}

void GameClock::stopAt(Millis time)
{
    m_banked = milliseconds(time);
    m_running = false;
}

void GameClock::setRate(double rate)
{
    m_banked = elapsed();
    m_since = m_source();
    m_rate = rate;
}

Instant GameClock::elapsed() const
{
    return m_running ? m_banked + std::chrono::round<Instant>((m_source() - m_since) * m_rate) : m_banked;
}

} // namespace dotcade
