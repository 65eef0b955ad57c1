#include "rules/SteadyBot.h"

#include <algorithm>

namespace dotcade::falling {

std::optional<Command> SteadyBot::takeTurn(const Rules& rules)
{
    const auto& falling = static_cast<const FallingRules&>(rules);
    m_nextTurn = falling.now() + Hand::Glance;
    const std::optional<int> targetId = std::exchange(m_targetId, std::nullopt);
    if (targetId) {
        if (const auto dot = std::ranges::find(falling.dots(), *targetId, &Dot::id);
            dot != falling.dots().end()) {
            return m_hand.pressOn(dot->centre(falling.fallen() - Hand::EyeLag * falling.speed()),
                                  Hand::spreadFor(dot->radius()));
        }
    }
    chooseTarget(falling);
    return {};
}

void SteadyBot::chooseTarget(const FallingRules& rules)
{
    const Distance fallen = rules.fallen();
    std::int64_t bestAppeal = -1;
    for (const Dot& dot : rules.dots()) {
        const Millis time = m_hand.timeToReach(dot.centre(fallen), dot.radius());
        const Distance depth = dot.centre(fallen).y;
        const bool isInReach = depth + time * rules.speed() < FieldSize * Pixel;
        // With lives at stake the lowest dot matters most; otherwise the points that a second buys.
        const std::int64_t appeal = rules.livesLeft() ? depth : dot.points() * 1'000'000 / time;
        if (isInReach && appeal > bestAppeal) {
            bestAppeal = appeal;
            m_targetId = dot.id;
            m_nextTurn = rules.now() + time;
        }
    }
    m_nextTurn += m_hand.hesitate();
}

} // namespace dotcade::falling
