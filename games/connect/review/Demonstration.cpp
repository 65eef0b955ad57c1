#include "review/Demonstration.h"

namespace dotcade::connect {

Demonstration::Demonstration(Chain& chain) : m_chain(chain)
{
    m_wakeUp.setSingleShot(true);
    connect(&m_wakeUp, &QTimer::timeout, this, &Demonstration::sync);
}

void Demonstration::start(const Board& board, const Path& path, TimeSource time)
{
    m_board = board;
    m_path = path;
    m_time = std::move(time);
    m_startedAt = m_time();
    m_drawn = 0;
    sync();
}

void Demonstration::stop()
{
    m_wakeUp.stop();
    m_path.clear();
}

void Demonstration::sync()
{
    if (m_path.empty()) {
        return;
    }
    const Instant now = m_time();
    while (m_drawn < m_path.size() && now >= nextStepAt()) {
        m_chain.reach(m_path[m_drawn++], m_board);
    }
    if (now < nextStepAt()) {
        m_wakeUp.start(std::chrono::ceil<std::chrono::milliseconds>(nextStepAt() - now));
    } else {
        stop();
        emit finished();
    }
}

Instant Demonstration::nextStepAt() const
{
    const Instant nextDot = m_startedAt + PauseTime + static_cast<int>(m_drawn) * LinkTime;
    return m_drawn < m_path.size() ? nextDot : nextDot - LinkTime + PauseTime;
}

} // namespace dotcade::connect
