#pragma once

#include "core/Job.h"
#include "rules/puzzle/Notation.h"

namespace dotcade::connect::puzzle {

/// A recipe says what kind of board to draw.
struct Recipe {
    int rows = 4;
    int columns = 4;
    int colours = 3;
    bool gaps = false;
    bool anchors = false;
    bool ice = false;
};

/// Its outline, gaps, anchors and ice are symmetrical, and its colours random. It may have no solution.
Puzzle drawPuzzle(const Recipe& recipe, Random& random);

/// Finds out whether taking the most dots each time can solve it in so many moves, however ties are settled.
Job<bool> yieldsToGreed(Puzzle puzzle, int moves);

/// Finds out whether so many moves solve it that all lie ready at the start, so that nothing has to be
/// foreseen.
Job<bool> isReadyMade(Puzzle puzzle, int moves);

inline constexpr int DifficultyCount = 3;

/// Makes a puzzle with a proved par. The puzzle of the day comes from this, so a seed's puzzle never changes.
Job<Level> makeLevel(int difficulty, Seed seed);

/// Says which of the special cells a player has been taught.
struct Ideas {
    bool gaps = false;
    bool anchors = false;
    bool ice = false;
};

/// Makes a puzzle from these ideas alone, which neither greed nor ready-made moves solve in par.
Job<Level> makeLevelWith(Ideas known, int difficulty, Seed seed);

} // namespace dotcade::connect::puzzle
