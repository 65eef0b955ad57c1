#pragma once

#include "rules/Commands.h"
#include "rules/FallingRules.h"
#include "rules/Targeting.h"

#include <QPoint>

#include <algorithm>

/// Seeds and places that set up the situations under test.
namespace dotcade::falling::scenes {

/// The first seed whose classic round, left alone until `time`, has dots that `suit`.
inline Seed seedWhere(Millis time, auto suit)
{
    for (Seed seed = 1;; ++seed) {
        FallingRules rules(Mode::classic(), seed);
        rules.advanceTo(time);
        if (suit(rules.dots(), rules.fallen())) {
            return seed;
        }
    }
}

/// The first dot has this diameter, and room on both sides.
inline Seed seedOpeningWith(int diameter)
{
    return seedWhere(0, [=](const std::vector<Dot>& dots, Distance) {
        return dots[0].diameter == diameter && dots[0].left > 100 && dots[0].left < 400;
    });
}

/// At 1000 ms the centre of the smaller of the two dots lies well inside the larger.
inline Seed seedWithOverlap()
{
    return seedWhere(1000, [](const std::vector<Dot>& dots, Distance fallen) {
        const auto& [small, large] = std::ranges::minmax(dots[0], dots[1], {}, &Dot::diameter);
        return small.points() > large.points() &&
               (small.centre(fallen) - large.centre(fallen)).isWithin(large.radius() - 5 * Pixel);
    });
}

inline QPoint centreOf(const Dot& dot, const FallingRules& rules)
{
    const Vector centre = dot.centre(rules.fallen());
    return {static_cast<int>(centre.x / Pixel), static_cast<int>(centre.y / Pixel)};
}

inline QPoint centreOfOldest(const FallingRules& rules)
{
    return centreOf(rules.dots().front(), rules);
}

} // namespace dotcade::falling::scenes
