#pragma once

#include <cstdint>
#include <vector>

namespace dotcade {

/// Time in a round: milliseconds of play since its start.
using Millis = std::int64_t;

/// Every game plays on a square of this many units, whatever the window's size.
inline constexpr int FieldSize = 600;

/// One thing a player does. Its meaning belongs to the game; the host only stores it.
struct Command {
    int verb = 0;
    std::vector<int> args;

    bool operator==(const Command&) const = default;
};

struct TimedCommand {
    Millis at = 0;
    Command command;

    bool operator==(const TimedCommand&) const = default;
};

} // namespace dotcade
