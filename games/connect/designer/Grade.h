#pragma once

#include "rules/puzzle/Puzzle.h"

namespace dotcade::connect::puzzle {

/// What a look at every position of a puzzle shows.
struct Grade {
    /// 0 if there is no solution.
    int par = 0;
    std::size_t positions = 0;
    /// The lines that reach par. The same moves in another order count again.
    double solutions = 0;
    /// How many coin tosses are as unlikely as reaching par by choosing moves blindly.
    double bits = 0;
    /// Whether every line that reaches par closes a loop, and whether any position has one.
    bool needsLoop = false;
    bool offersLoop = false;
};

/// Empty if the puzzle has more positions than this. Their number bounds the time that any hint takes.
std::optional<Grade> gradeOf(const Puzzle& puzzle, std::size_t mostPositions);

} // namespace dotcade::connect::puzzle
