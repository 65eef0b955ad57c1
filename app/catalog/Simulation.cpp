#include "Simulation.h"

#include "host/GameClock.h"

namespace dotcade {

std::unique_ptr<Bot> createBot(const GamePlugin& plugin, const QString& mode, const QString& name,
                               Seed roundSeed)
{
    return botFactory(plugin, mode, name)(Random(~roundSeed).next());
}

RoundRecord recordOfBot(const Game& game, const QString& mode, const QString& name, Seed seed)
{
    return recordOfBotInSteps(game, mode, name, seed).finish();
}

Job<RoundRecord> recordOfBotInSteps(const Game& game, QString mode, QString name, Seed seed)
{
    RoundRecord record{game.id().toStdString(), mode.toStdString(), game.facts().rulesVersion, seed};
    const std::unique_ptr<Rules> rules = game.plugin().createRules(mode, seed);
    const std::unique_ptr<Bot> bot = createBot(game.plugin(), mode, name, seed);
    record.commands = co_await playInSteps(*rules, *bot, RoundRecord::MaxElapsed);
    record.elapsed = rules->now();
    co_return record;
}

void Simulation::play(Seed seed)
{
    const std::unique_ptr<Rules> rules = m_plugin.createRules(m_mode.id, seed);
    const std::unique_ptr<Bot> bot = createBot(m_plugin, m_mode.id, m_bot, seed);
    std::vector<TimedCommand> moves;

    const Instant began = steadyTime();
    playUntil(*rules, *bot, m_mode.endless ? EndlessLength : RoundRecord::MaxElapsed, moves);
    m_spent += steadyTime() - began;
    m_moves += moves.size();

    const Outcome outcome = rules->outcome();
    if (outcome.score) {
        m_scores.push_back(*outcome.score);
    }
    for (const auto& [key, value] : outcome.figures) {
        m_figures[key].push_back(value);
    }
}

double Simulation::msPerMove() const
{
    return m_moves == 0 ? 0 : m_spent.count() / static_cast<double>(m_moves);
}

} // namespace dotcade
