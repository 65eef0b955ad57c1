#include "rules/RivalBot.h"

#include "rules/ConnectRules.h"
#include "rules/coach/Coach.h"

namespace dotcade::connect {

Job<std::optional<Command>> RivalBot::takeTurnInSteps(const Rules& rules)
{
    constexpr Millis TimePerDot = 110;
    const auto& game = static_cast<const ConnectRules&>(rules);
    const int mood = m_random.below(100);
    Path path;
    if (mood < m_skill.careless) {
        path = randomMove(game.board(), game.movesLeft(), m_random);
    } else if (mood < m_skill.careless + m_skill.farSighted) {
        path = co_await coach::bestMove(game.board(), game.movesLeft());
    } else {
        path = greedyMove(game.board(), game.movesLeft(), m_random);
    }
    m_nextTurn =
        rules.now() + TimePerDot * std::ssize(path) + m_skill.thinking * m_random.between(60, 140) / 100;
    co_return toCommand(path);
}

} // namespace dotcade::connect
