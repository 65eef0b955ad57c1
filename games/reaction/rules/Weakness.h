#pragma once

#include "rules/Trial.h"

namespace dotcade::reaction {

/// Names the one thing in a round that is most worth working on.
struct Weakness {
    enum Kind {
        None,
        FalseStarts,
        PressedStops,
        WrongBoxes,
        TimeOuts,
        SlowStart,
        OneLapse,
        Spread,
        OnlySpeed
    };

    Kind kind = None;
    /// This counts the errors, or else is in milliseconds.
    int amount = 0;

    bool operator==(const Weakness&) const = default;
};

Weakness weaknessOf(Trials trials);

} // namespace dotcade::reaction
