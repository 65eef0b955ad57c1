#include "rules/waves/Reach.h"

#include <algorithm>
#include <cstdlib>

namespace dotcade::falling {
namespace {

constexpr Distance PointerSlack = 4 * Pixel;
constexpr Distance FingerSlack = 14 * Pixel;

Millis rippleTime(Vector way)
{
    constexpr Millis Fuse = 40;
    constexpr Distance RippleSpeed = 550;
    const Distance across = std::abs(way.x);
    const Distance down = std::abs(way.y);
    // Near enough to the length, without a square root.
    return Fuse + (std::max(across, down) + std::min(across, down) / 2) / RippleSpeed;
}

} // namespace

const WaveDot* dotPressed(std::span<const WaveDot> dots, Millis time, Vector point, bool byFinger)
{
    enum Claim { OnBurst, OnDot, BesideDot, OnSpike };
    const WaveDot* best = nullptr;
    std::pair<Claim, Distance> bestRank;
    const auto consider = [&](const WaveDot& dot, Claim claim, Distance tieBreak) {
        if (const std::pair rank(claim, tieBreak); !best || rank <= bestRank) {
            best = &dot;
            bestRank = rank;
        }
    };
    for (const WaveDot& dot : dots) {
        if (!dot.isInPlay(time)) {
            continue;
        }
        const Vector offset = point - dot.centre(time);
        if (dot.kind == Kind::Spike) {
            // Between its points there is only air.
            if (offset.isWithin(dot.radius() * 4 / 5)) {
                consider(dot, OnSpike, 0);
            }
        } else if (offset.isWithin(dot.radius())) {
            consider(dot, dot.kind == Kind::Burst ? OnBurst : OnDot, dot.radius());
        } else if (offset.isWithin(dot.radius() + (byFinger ? FingerSlack : PointerSlack))) {
            consider(dot, BesideDot, offset.lengthSquared());
        }
    }
    return best;
}

std::vector<Caught> chainOf(const WaveDot& burst, std::span<const WaveDot> dots, Millis time)
{
    std::vector<Caught> caught;
    std::vector<std::pair<Vector, Millis>> blasts{{burst.centre(time), 0}};
    for (std::size_t next = 0; next < blasts.size(); ++next) {
        const auto [centre, start] = blasts[next];
        for (const WaveDot& dot : dots) {
            const Vector way = dot.centre(time) - centre;
            if (dot.id != burst.id && way.isWithin(BurstReach * Pixel + dot.radius()) && dot.isInPlay(time) &&
                std::ranges::count(caught, dot.id, &Caught::id) == 0) {
                caught.push_back({dot.id, start + rippleTime(way)});
                if (dot.kind == Kind::Burst) {
                    blasts.emplace_back(dot.centre(time), caught.back().delay);
                }
            }
        }
    }
    return caught;
}

} // namespace dotcade::falling
