#include "round/Autoplay.h"

#include "Simulation.h"
#include "core/Replay.h"
#include "host/Background.h"

namespace dotcade {

Autoplay::Autoplay(const Game& game, QString bot, Round& round)
    : m_game(game), m_bot(std::move(bot)), m_round(round)
{
    m_next.setSingleShot(true);
    connect(&m_next, &QTimer::timeout, this, &Autoplay::nextIsDue);
}

void Autoplay::prepare(Seed seed)
{
    if (m_round.mode().level) {
        watchSolution();
    } else {
        m_round.reset(seed, createBot(m_game.plugin(), m_round.mode().id, m_bot, seed));
    }
}

void Autoplay::scheduleNext()
{
    m_next.start(std::chrono::seconds(3));
}

void Autoplay::setCovered(bool covered)
{
    m_isCovered = covered;
    if (covered) {
        cancelNext();
    }
}

/// A solver is too slow for the GUI thread, so the round waits for its whole solution.
void Autoplay::watchSolution()
{
    m_round.reset(0, std::make_unique<ReplayBot>(std::vector<TimedCommand>()));
    inBackground(
        this,
        [&game = m_game, mode = m_round.mode().id, bot = m_bot] { return recordOfBot(game, mode, bot, 0); },
        [this](const RoundRecord& record) {
            m_round.watch(record, 0);
            if (!m_isCovered) {
                m_round.resume();
            }
        });
}

} // namespace dotcade
