#include "rules/Targeting.h"

namespace dotcade::falling {
namespace {

constexpr Distance FingerReach = 22 * Pixel;
constexpr Distance NearMiss = 40 * Pixel;

/// Of the dots whose centre is within `reach(dot)` of the point, the newest with the lowest `rank`.
std::optional<Dot> pick(std::span<const Dot> dots, Distance fallen, Vector point, auto reach, auto rank)
{
    std::optional<Dot> best;
    Distance bestRank = 0;
    for (const Dot& dot : dots) {
        const Vector offset = point - dot.centre(fallen);
        if (offset.isWithin(reach(dot)) && (!best || rank(dot, offset) <= bestRank)) {
            best = dot;
            bestRank = rank(dot, offset);
        }
    }
    return best;
}

Distance bySize(const Dot& dot, Vector /*offset*/)
{
    return dot.radius();
}

Distance byNearness(const Dot& /*dot*/, Vector offset)
{
    return offset.lengthSquared();
}

} // namespace

std::optional<Dot> dotUnder(std::span<const Dot> dots, Distance fallen, Vector point)
{
    const auto reach = [](const Dot& dot) { return dot.radius(); };
    return pick(dots, fallen, point, reach, bySize);
}

std::optional<Dot> dotNearFinger(std::span<const Dot> dots, Distance fallen, Vector point)
{
    const auto reach = [](const Dot&) { return FingerReach; };
    return pick(dots, fallen, point, reach, byNearness);
}

std::optional<Dot> dotAimedAt(std::span<const Dot> dots, Distance fallen, Vector point)
{
    const auto reach = [](const Dot& dot) { return dot.radius() + NearMiss; };
    return pick(dots, fallen, point, reach, byNearness);
}

} // namespace dotcade::falling
