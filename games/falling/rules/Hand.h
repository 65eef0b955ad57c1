#pragma once

#include "core/Random.h"
#include "rules/Dot.h"

namespace dotcade::falling {

/// In percent of a practised player's, so that less is better.
struct Dexterity {
    int time = 100;
    int scatter = 100;
};

/// A bot's hand, which moves as a person's does: far and small dots take longer to reach, and its presses
/// scatter.
class Hand {
public:
    /// Between two looks at a field with nothing to press.
    static constexpr Millis Glance = 120;
    /// A press goes to where the dot was this long ago.
    static constexpr Millis EyeLag = 30;

    Hand(Seed seed, Dexterity dexterity) : m_random(seed), m_dexterity(dexterity) {}

    /// The standard deviation of presses along each axis. People take less care over large targets.
    static Distance spreadFor(Distance radius) { return 2 * Pixel + radius / 4; }

    Millis timeToReach(Vector centre, Distance radius) const;
    Millis hesitate() { return m_random.between(0, m_dexterity.time); }
    Command pressOn(Vector centre, Distance spread);

private:
    Distance scatter(Distance spread);

    Random m_random;
    Dexterity m_dexterity;
    Vector m_place{FieldSize / 2 * Pixel, FieldSize / 2 * Pixel};
};

} // namespace dotcade::falling
