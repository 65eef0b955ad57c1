#pragma once

#include "core/Command.h"

#include <cstdint>

namespace dotcade::falling {

/// Thousandths of a pixel, so that a speed in px/s is also the distance covered in a millisecond.
using Distance = std::int64_t;

inline constexpr Distance Pixel = 1000;
inline constexpr int SmallestDiameter = 10;
inline constexpr int LargestDiameter = 100;
inline constexpr int ColourCount = 5;

struct Vector {
    Distance x = 0;
    Distance y = 0;

    Distance lengthSquared() const { return x * x + y * y; }
    bool isWithin(Distance reach) const { return lengthSquared() <= reach * reach; }

    Vector operator+(Vector other) const { return {x + other.x, y + other.y}; }
    Vector operator-(Vector other) const { return {x - other.x, y - other.y}; }
    bool operator==(const Vector&) const = default;
};

/// 100 / diameter, rounded half up.
inline int pointsFor(int diameter)
{
    return (200 + diameter) / (2 * diameter);
}

/// A dot never changes. All of them fall together, so one distance, `fallen`, places them all.
struct Dot {
    /// Counts up from 0 in the order of appearance.
    int id = 0;
    int diameter = SmallestDiameter;
    int left = 0;
    int colour = 0;
    /// What `fallen` was when the dot's top edge was at the top of the field.
    Distance start = 0;

    Distance radius() const { return diameter * Pixel / 2; }
    Vector centre(Distance fallen) const { return {left * Pixel + radius(), fallen - start + radius()}; }
    /// What `fallen` is when the dot has fully left the field.
    Distance exit() const { return start + FieldSize * Pixel; }
    int points() const { return pointsFor(diameter); }

    bool operator==(const Dot&) const = default;
};

} // namespace dotcade::falling
