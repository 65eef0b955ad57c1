#pragma once

#include "rules/puzzle/Solver.h"

namespace dotcade::connect::puzzle {

/// Describes all shortest solutions of a puzzle, which tell whether it is any good.
struct Grade {
    /// The same moves in another order count again.
    double solutions = 0;
    /// This is the chance of reaching par by choosing each move blindly.
    double chance = 0;
    /// Taking the most dots each time reaches par, if ties are settled luckily.
    bool isGreedy = false;
    /// These say whether each solution closes a loop, and whether any passes a position that has one.
    bool needsLoop = true;
    bool offersLoop = false;
};

/// The par must be proved. The grade is empty if the steps run out.
Job<std::optional<Grade>> gradeOf(Puzzle puzzle, int par, std::int64_t mostSteps = Solver::UsualSteps);

} // namespace dotcade::connect::puzzle
