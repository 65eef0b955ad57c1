#include "rules/DuelBot.h"

#include "rules/Commands.h"
#include "rules/SteadyBot.h"

namespace dotcade::reaction {

DuelBot::DuelBot(Seed seed) : m_random(seed)
{
    for (int& time : m_nextTimes) {
        time = SteadyBot::drawTime(m_random);
    }
}

std::optional<Millis> DuelBot::nextTurnAt(const Rules& rules) const
{
    const auto& duel = static_cast<const DuelRules&>(rules);
    if (duel.step() != DuelRules::Step::Green) {
        return {};
    }
    return duel.greenDueAt() + m_nextTimes.at(nextSide(duel));
}

std::optional<Command> DuelBot::takeTurn(const Rules& rules)
{
    const auto& duel = static_cast<const DuelRules&>(rules);
    const int side = nextSide(duel);
    m_nextTimes.at(side) = SteadyBot::drawTime(m_random);
    return respond({.target = side, .time = static_cast<int>(duel.now() - duel.greenDueAt())});
}

int DuelBot::nextSide(const DuelRules& duel) const
{
    if (duel.current().isAnswered()) {
        return duel.current().responses[0] ? 1 : 0;
    }
    return m_nextTimes[0] <= m_nextTimes[1] ? 0 : 1;
}

} // namespace dotcade::reaction
