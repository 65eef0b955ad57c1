#pragma once

#include "rules/waves/WaveDot.h"

#include <span>
#include <vector>

/// Which dots a press or a burst reaches.
namespace dotcade::falling {

inline constexpr int BurstReach = 120;

/// The dot that a press means, or null. A burst lies on top, then the smallest dot. A press just beside a
/// dot counts too, and a spike is taken only if nothing else is.
const WaveDot* dotPressed(std::span<const WaveDot> dots, Millis time, Vector point, bool byFinger);

struct Caught {
    int id = 0;
    /// From the press until the ripple reaches the dot.
    Millis delay = 0;
};

/// Every other dot that a press on the burst would pop: those that touch its reach, or that of a burst which
/// it sets off. The press settles the whole chain, so the count that the player saw is the count they get.
std::vector<Caught> chainOf(const WaveDot& burst, std::span<const WaveDot> dots, Millis time);

} // namespace dotcade::falling
