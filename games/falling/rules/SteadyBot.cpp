#include "rules/SteadyBot.h"

#include "rules/Commands.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace dotcade::falling {
namespace {

constexpr Millis Glance = 120;
constexpr Millis EyeLag = 30;

int toFieldPixel(Distance distance)
{
    return std::clamp(static_cast<int>((distance + Pixel / 2) / Pixel), 0, FieldSize);
}

} // namespace

std::optional<Command> SteadyBot::takeTurn(const Rules& rules)
{
    const auto& falling = static_cast<const FallingRules&>(rules);
    m_nextTurn = falling.now() + Glance;
    const std::optional<int> targetId = std::exchange(m_targetId, std::nullopt);
    if (targetId) {
        if (const auto dot = std::ranges::find(falling.dots(), *targetId, &Dot::id);
            dot != falling.dots().end()) {
            return pressOn(*dot, falling);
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
        const Millis time = timeToReach(dot, fallen);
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
    m_nextTurn += m_random.between(0, 100);
}

// Fitts's law: each doubling of the distance, measured in diameters, adds the same time.
Millis SteadyBot::timeToReach(const Dot& dot, Distance fallen) const
{
    const Vector way = dot.centre(fallen) - m_hand;
    const Distance diameters = std::max(std::abs(way.x), std::abs(way.y)) / (2 * dot.radius());
    return 180 + 90 * static_cast<Millis>(std::bit_width(static_cast<std::uint64_t>(diameters)));
}

Command SteadyBot::pressOn(const Dot& dot, const FallingRules& rules)
{
    m_hand = dot.centre(rules.fallen() - EyeLag * rules.speed());
    m_hand.x += scatter(dot);
    m_hand.y += scatter(dot);
    return pressAt(toFieldPixel(m_hand.x), toFieldPixel(m_hand.y));
}

// The sum of three draws is bell-shaped. People take less care over large targets.
Distance SteadyBot::scatter(const Dot& dot)
{
    const auto spread = static_cast<int>(2 * Pixel + dot.radius() / 4);
    Distance sum = 0;
    for (int draw = 0; draw < 3; ++draw) {
        sum += m_random.between(-spread, spread);
    }
    return sum;
}

} // namespace dotcade::falling
