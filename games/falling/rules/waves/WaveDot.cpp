#include "rules/waves/WaveDot.h"

#include <algorithm>

namespace dotcade::falling {
namespace {

constexpr Distance FieldEdge = FieldSize * Pixel;

// Two parabolas stand in for a sine, which would need floats.
Distance swayAt(Millis age, int reach)
{
    constexpr Millis Half = WaveDot::SwayPeriod / 2;
    const Millis along = age % Half;
    const Distance offset = reach * Pixel * 4 * along * (Half - along) / (Half * Half);
    return age / Half % 2 == 0 ? offset : -offset;
}

} // namespace

Vector WaveDot::centre(Millis time) const
{
    const Millis age = std::max<Millis>(0, time - born);
    const Millis leaping = std::min(age, LeapTime);
    const auto covered = [&](Distance whole) {
        return whole * leaping * (2 * LeapTime - leaping) / (LeapTime * LeapTime);
    };
    return origin + Vector{covered(leap.x) + swayAt(age + swayLead, sway), covered(leap.y) + speed * age};
}

Millis WaveDot::exitsAt() const
{
    return born + (FieldEdge + radius() - origin.y - leap.y + speed - 1) / speed;
}

WaveDot halfOf(const WaveDot& splitter, int side, Millis time)
{
    constexpr Distance Parting = 40 * Pixel;
    constexpr Distance Hop = 30 * Pixel;
    constexpr Distance LowestStart = 470 * Pixel;
    constexpr Millis LeastTime = 2200;

    WaveDot half{.diameter = splitter.diameter / 2,
                 .colour = splitter.colour,
                 .formation = splitter.formation,
                 .born = time,
                 .origin = splitter.centre(time)};
    // However late the splitter is pressed, its halves jump high and fall slowly enough to be reached.
    const Vector landing{std::clamp(half.origin.x + side * Parting, half.radius(), FieldEdge - half.radius()),
                         std::clamp(half.origin.y - Hop, half.radius(), LowestStart)};
    half.leap = landing - half.origin;
    half.speed = std::min(splitter.speed, static_cast<int>((FieldEdge - landing.y) / LeastTime));
    return half;
}

} // namespace dotcade::falling
