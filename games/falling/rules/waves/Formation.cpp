#include "rules/waves/Formation.h"

#include "rules/waves/Shapes.h"

#include <algorithm>

namespace dotcade::falling {
namespace {

constexpr int SideMargin = 16;

/// Mirrors half of all formations, and moves each to the top, anywhere that its sway fits.
void place(std::vector<Spot>& spots, Random& random)
{
    const int facing = random.below(2) == 0 ? 1 : -1;
    int left = FieldSize;
    int right = -FieldSize;
    int top = FieldSize;
    for (Spot& spot : spots) {
        spot.x *= facing;
        const int radius = (spot.diameter + 1) / 2;
        left = std::min(left, spot.x - radius - spot.sway);
        right = std::max(right, spot.x + radius + spot.sway);
        top = std::min(top, spot.y - radius);
    }
    const int shift = random.between(SideMargin - left, FieldSize - SideMargin - right);
    for (Spot& spot : spots) {
        spot.x += shift;
        spot.y -= top;
    }
}

int bottomOf(const Spot& spot)
{
    return spot.y + (spot.diameter + 1) / 2;
}

} // namespace

int Formation::height() const
{
    int height = 0;
    for (const Spot& spot : spots) {
        height = std::max(height, spot.kind == Kind::Burst ? 0 : bottomOf(spot));
    }
    return height;
}

int Formation::effort() const
{
    const auto count = [this](Kind kind) {
        return static_cast<int>(std::ranges::count(spots, kind, &Spot::kind));
    };
    const int presses = count(Kind::Plain) + 3 * count(Kind::Splitter);
    return count(Kind::Burst) > 0 ? 2 + presses / 2 : presses;
}

std::vector<WaveDot> Formation::launch(Millis time, int speed) const
{
    // A burst sinks slowly, so that the dots catch up with it and there is a best moment to press it.
    const int burstSpeed = speed * 3 / 10;
    const int swoop = bottomOf(std::ranges::max(spots, {}, bottomOf));
    std::vector<WaveDot> dots;
    dots.reserve(spots.size());
    for (const Spot& spot : spots) {
        dots.push_back({.kind = spot.kind,
                        .diameter = spot.diameter,
                        .colour = colour,
                        .born = time,
                        .origin = {spot.x * Pixel, (spot.y - swoop) * Pixel},
                        .speed = spot.kind == Kind::Burst ? burstSpeed : speed,
                        .leap = {0, swoop * Pixel},
                        .sway = spot.sway,
                        .swayLead = spot.swayLead});
    }
    return dots;
}

Formation makeFormation(Shape shape, const Difficulty& difficulty, Random& random)
{
    Formation formation{.shape = shape, .spots = drawShape(shape, difficulty, random)};
    place(formation.spots, random);
    return formation;
}

} // namespace dotcade::falling
