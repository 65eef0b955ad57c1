#pragma once

#include "rules/puzzle/Puzzle.h"

namespace dotcade::connect::puzzle {

/// Says what a move plainly does towards the solution.
struct Purpose {
    /// The first that applies.
    enum Kind { Solves, Loop, FreesAnchor, BreaksIce, Joins, LowersAnchor, LeavesSome, Unclear };

    Kind kind = Unclear;
    /// Dots of this colour come together in `Joins`.
    Colour subject = 0;
};

Purpose purposeOf(const Puzzle& puzzle, const Position& position, const Clearing& clearing);

} // namespace dotcade::connect::puzzle
