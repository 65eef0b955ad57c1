#include "rules/PacedBot.h"

#include "rules/ConnectRules.h"

namespace dotcade::connect {

std::optional<Millis> PacedBot::nextTurnAt(const Rules& /*rules*/) const
{
    return m_nextTurn;
}

std::optional<Command> PacedBot::takeTurn(const Rules& rules)
{
    constexpr Millis TimePerDot = 110;
    const auto& game = static_cast<const ConnectRules&>(rules);
    const Path path = m_strategy(game.board(), game.movesLeft(), m_random);
    const Millis thinking = m_random.between(650, 1050);
    m_nextTurn = rules.now() + TimePerDot * std::ssize(path) + thinking;
    return toCommand(path);
}

} // namespace dotcade::connect
