#include "kinds/BotRound.h"

#include "Simulation.h"
#include "core/Replay.h"
#include "host/Background.h"

namespace dotcade {

BotRound::BotRound(const Game& game, QString bot, std::optional<Seed> seed)
    : RoundKind({.runsAtOnce = true, .offersRaces = false, .isLastMode = false}), m_game(game),
      m_bot(std::move(bot)), m_seed(seed)
{
    setOrigin(Origin::Bot);
    m_next.setSingleShot(true);
    connect(&m_next, &QTimer::timeout, this, &RoundKind::nextIsDue);
}

void BotRound::prepare(Round& round, const Environment& environment)
{
    m_next.stop();
    m_round = &round;
    if (round.mode().level) {
        watchSolution();
        return;
    }
    const Seed seed = m_seed ? *m_seed : environment.freshSeed();
    round.reset(seed, createBot(m_game.plugin(), round.mode().id, m_bot, seed));
}

void BotRound::end(std::optional<int> /*score*/)
{
    constexpr std::chrono::seconds TimeToReadTheResult(3);
    m_next.start(TimeToReadTheResult);
}

void BotRound::setCovered(bool covered)
{
    m_isCovered = covered;
    if (covered) {
        m_next.stop();
    } else if (m_round->phase() == Round::Over) {
        emit nextIsDue();
    } else {
        m_round->resume();
    }
}

/// A solver is too slow for the GUI thread, so the round waits for its whole solution.
void BotRound::watchSolution()
{
    m_round->reset(0, std::make_unique<ReplayBot>(std::vector<TimedCommand>()));
    inBackground(
        this,
        [&game = m_game, mode = m_round->mode().id, bot = m_bot] {
            return recordOfBotInSteps(game, mode, bot, 0);
        },
        [this](const RoundRecord& record) {
            m_round->watch(record, 0);
            if (!m_isCovered) {
                m_round->resume();
            }
        });
}

} // namespace dotcade
