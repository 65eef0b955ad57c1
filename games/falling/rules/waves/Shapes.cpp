#include "rules/waves/Shapes.h"

#include <cstdlib>

namespace dotcade::falling {
namespace {
namespace shapes {

using Spots = std::vector<Spot>;

constexpr int Small = 26;
constexpr int BurstSize = 50;
constexpr int SplitterSize = 62;
constexpr int SpikeSize = 50;
/// From a formation's middle to its burst. Pressed at once, the burst catches little.
constexpr int BurstLead = 175;

/// From the ordinary size down to 60% of it: the safe dots build a multiplier for those that pay.
int tapered(const Difficulty& difficulty, int index, int count)
{
    return difficulty.diameter - difficulty.diameter * 2 * index / (5 * (count - 1));
}

Spot burstAt(int x)
{
    return {x, BurstLead, BurstSize, Kind::Burst};
}

Spots row(const Difficulty& difficulty)
{
    Spots spots;
    for (int index = 0; index < difficulty.count; ++index) {
        spots.push_back(
            {index * (difficulty.diameter + 14), 0, tapered(difficulty, index, difficulty.count)});
    }
    return spots;
}

Spots column(const Difficulty& difficulty)
{
    const int count = difficulty.count < 6 ? 4 : 5;
    Spots spots;
    int bottom = 0;
    for (int index = 0; index < count; ++index) {
        const int diameter = tapered(difficulty, index, count);
        spots.push_back({0, bottom - diameter / 2, diameter});
        bottom -= diameter + 6;
    }
    return spots;
}

Spots vee(const Difficulty& difficulty)
{
    const int arm = std::min(3, difficulty.count / 2);
    Spots spots;
    for (int index = -arm; index <= arm; ++index) {
        spots.push_back({index * difficulty.diameter, -std::abs(index) * difficulty.diameter * 2 / 3,
                         tapered(difficulty, std::abs(index), arm + 1)});
    }
    return spots;
}

Spots arc(const Difficulty& difficulty)
{
    const int last = difficulty.count;
    Spots spots;
    for (int across = -last; across <= last; across += 2) {
        spots.push_back({across * (difficulty.diameter + 6) / 2, 80 * across * across / (last * last),
                         difficulty.diameter * 5 / 6});
    }
    return spots;
}

Spots stairs(const Difficulty& difficulty)
{
    Spots spots;
    for (int index = 0; index < difficulty.count; ++index) {
        spots.push_back({index * (difficulty.diameter + 8), -130 * index / (difficulty.count - 1),
                         tapered(difficulty, index, difficulty.count)});
    }
    return spots;
}

Spots snake()
{
    Spots spots;
    for (int index = 0; index < 5; ++index) {
        spots.push_back({.y = 43 * index, .diameter = 40, .sway = 46, .swayLead = Millis{260} * index});
    }
    return spots;
}

Spots shower(const Difficulty& difficulty, Random& random)
{
    Spots spots;
    for (int index = 0; index < difficulty.count; ++index) {
        const int y = random.below(110);
        spots.push_back({48 * index, y, Small + random.below(7)});
    }
    return spots;
}

Spots moons()
{
    return {{0, 0, 92}, {-72, -38, Small}, {-72, 38, Small}, {72, -38, Small}, {72, 38, Small}};
}

Spots wings(const Difficulty& difficulty)
{
    const int perWing = difficulty.count / 2;
    Spots spots;
    for (const int side : {-1, 1}) {
        for (int index = 0; index < perWing; ++index) {
            spots.push_back(
                {side * (240 - index * difficulty.diameter), 26 * index, difficulty.diameter - 4});
        }
    }
    return spots;
}

Spots ring()
{
    Spots spots{burstAt(0)};
    for (const int side : {-1, 1}) {
        spots.insert(spots.end(),
                     {{side * 68, 0, 36}, {0, side * 68, 36}, {side * 48, 48, 36}, {side * 48, -48, 36}});
    }
    return spots;
}

Spots cloud(Random& random)
{
    Spots spots{burstAt(0)};
    for (int cell = 0; cell < 9; ++cell) {
        const int x = (cell % 3 - 1) * 66 + random.between(-16, 16);
        const int y = (cell / 3 - 1) * 46 + random.between(-7, 7);
        spots.push_back({x, y, Small + random.below(5)});
    }
    return spots;
}

Spots fuse()
{
    Spots spots{burstAt(-134), burstAt(0), burstAt(134)};
    for (int index = -5; index <= 5; ++index) {
        spots.push_back({40 * index, index % 2 == 0 ? -24 : 24, 34});
    }
    return spots;
}

Spots twins()
{
    return {{0, 0, SplitterSize, Kind::Splitter}, {170, 50, SplitterSize, Kind::Splitter}};
}

Spots family(const Difficulty& difficulty)
{
    return {{0, 0, SplitterSize, Kind::Splitter},
            {-100, 50, difficulty.diameter},
            {100, 50, difficulty.diameter}};
}

Spots gate(const Difficulty& difficulty)
{
    Spots spots;
    for (int index = 0; index < 7; ++index) {
        const bool isSpike = index % 2 == 1;
        spots.push_back({.x = 64 * index,
                         .diameter = isSpike ? SpikeSize : difficulty.diameter - 6,
                         .kind = isSpike ? Kind::Spike : Kind::Plain,
                         .sway = 30});
    }
    return spots;
}

Spots thicket(const Difficulty& difficulty, Random& random)
{
    Spots spots;
    for (int index = 0; index < difficulty.count; ++index) {
        const int upper = random.below(2);
        spots.push_back({62 * index, 62 * upper, difficulty.diameter - 8});
        spots.push_back({62 * index, 62 * (1 - upper), SpikeSize, Kind::Spike});
    }
    return spots;
}

Spots vault()
{
    Spots spots{burstAt(0)};
    for (int cell = 0; cell < 9; ++cell) {
        const bool isSpike = cell % 2 == 1;
        spots.push_back({(cell % 3 - 1) * 52, (cell / 3 - 1) * 52, isSpike ? SpikeSize : Small,
                         isSpike ? Kind::Spike : Kind::Plain});
    }
    return spots;
}

} // namespace shapes
} // namespace

std::vector<Spot> drawShape(Shape shape, const Difficulty& difficulty, Random& random)
{
    switch (shape) {
    case Shape::Row:
        return shapes::row(difficulty);
    case Shape::Column:
        return shapes::column(difficulty);
    case Shape::Vee:
        return shapes::vee(difficulty);
    case Shape::Arc:
        return shapes::arc(difficulty);
    case Shape::Stairs:
        return shapes::stairs(difficulty);
    case Shape::Snake:
        return shapes::snake();
    case Shape::Shower:
        return shapes::shower(difficulty, random);
    case Shape::Moons:
        return shapes::moons();
    case Shape::Wings:
        return shapes::wings(difficulty);
    case Shape::Ring:
        return shapes::ring();
    case Shape::Cloud:
        return shapes::cloud(random);
    case Shape::Fuse:
        return shapes::fuse();
    case Shape::Twins:
        return shapes::twins();
    case Shape::Family:
        return shapes::family(difficulty);
    case Shape::Gate:
        return shapes::gate(difficulty);
    case Shape::Thicket:
        return shapes::thicket(difficulty, random);
    case Shape::Vault:
        break;
    }
    return shapes::vault();
}

} // namespace dotcade::falling
