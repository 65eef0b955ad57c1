#include "rules/RivalBot.h"

#include "rules/ConnectRules.h"

namespace dotcade::connect {

std::optional<Command> RivalBot::takeTurn(const Rules& rules)
{
    constexpr Millis TimePerDot = 110;
    const auto& game = static_cast<const ConnectRules&>(rules);
    const int mood = m_random.below(100);
    const Strategy attentive = mood < m_skill.careless + m_skill.farSighted ? coachMove : greedyMove;
    const Path path =
        (mood < m_skill.careless ? randomMove : attentive)(game.board(), game.movesLeft(), m_random);
    m_nextTurn =
        rules.now() + TimePerDot * std::ssize(path) + m_skill.thinking * m_random.between(60, 140) / 100;
    return toCommand(path);
}

} // namespace dotcade::connect
