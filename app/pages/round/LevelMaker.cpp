#include "round/LevelMaker.h"

#include "host/Background.h"

namespace dotcade {

void LevelMaker::prepare(const Game& game, int difficulty, int groupsKnown)
{
    const Order order{&game, difficulty, groupsKnown};
    if (!m_levels.try_emplace(order).second) {
        return;
    }
    inBackground(
        &m_context.notices, // The work outlasts the page that asked for it.
        [=, &game, seed = m_context.environment.freshSeed()] {
            return game.plugin().makeLevelForPlayer(difficulty, seed, groupsKnown);
        },
        [this, order](const QString& level) {
            m_levels[order] = level;
            deliver();
        });
}

void LevelMaker::take(const Game& game, int difficulty, int groupsKnown, const Use& use)
{
    m_waiting = {{&game, difficulty, groupsKnown}, use};
    prepare(game, difficulty, groupsKnown);
    deliver();
}

void LevelMaker::deliver()
{
    if (m_waiting && !m_levels[m_waiting->first].isEmpty()) {
        const auto [order, use] = *std::exchange(m_waiting, {});
        use(m_levels.extract(order).mapped());
        const auto [game, difficulty, groupsKnown] = order;
        prepare(*game, difficulty, groupsKnown);
    }
}

} // namespace dotcade
