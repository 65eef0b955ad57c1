#pragma once

#include "rules/puzzle/Puzzle.h"

namespace dotcade::connect::puzzle {

/// Lists every move. Unlike the coach it leaves out none, so a large block of one colour has millions: it
/// counts its steps, and stops when they are used up.
class MoveFinder {
public:
    explicit MoveFinder(std::int64_t mostSteps) : m_stepsLeft(mostSteps) {}

    /// What each move clears, in ascending order. Some are missing once `isSpent`.
    const std::vector<Cells>& movesOf(const Position& position);
    /// A way to draw one of those moves: a loop if that does it.
    static Path pathOf(const Position& position, Cells cleared);

    bool isSpent() const { return m_stepsLeft <= 0; }
    std::int64_t stepsLeft() const { return m_stepsLeft; }

private:
    void extend(Cells linked, Cells end, Cells first, Cells colour);

    std::int64_t m_stepsLeft;
    std::vector<Cells> m_moves;
};

} // namespace dotcade::connect::puzzle
