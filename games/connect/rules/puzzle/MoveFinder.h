#pragma once

#include "core/Job.h"
#include "rules/puzzle/Puzzle.h"

namespace dotcade::connect::puzzle {

/// Lists every move. Unlike the coach it leaves out none, so a large block of one colour has millions: it
/// counts its steps, and stops when they are used up.
class MoveFinder {
public:
    explicit MoveFinder(std::int64_t mostSteps) : m_stepsLeft(mostSteps) {}

    /// Finds what each move clears, in ascending order. Some are missing once `isSpent`. The finder must
    /// outlive the job, and does one job at a time.
    Job<std::vector<Cells>> movesOf(Position position) { return find(position, true); }
    /// Does the same for dots of one colour, but leaves out the loop.
    Job<std::vector<Cells>> pathsIn(Cells dots) { return find({.colours = {dots}}, false); }
    /// Finds a way to draw one of those moves, which is a loop if that does it.
    static Path pathOf(const Position& position, Cells cleared);

    bool isSpent() const { return m_stepsLeft <= 0; }
    std::int64_t stepsLeft() const { return m_stepsLeft; }

private:
    /// The path that is being walked has one of these before its first dot, and one for each dot.
    struct Link {
        Cells linked = 0;
        /// The walk has yet to go on to these neighbours.
        Cells untried = 0;
    };

    Job<std::vector<Cells>> find(Position position, bool withLoops);
    /// Adds the paths that start at `first` to `moves`. It returns false when a pause is due, and the next
    /// call goes on from there.
    bool walk(Cells first, Cells colour, std::vector<Cells>& moves);

    std::int64_t m_stepsLeft;
    std::array<Link, CellCount + 1> m_trail;
    int m_depth = 0;
};

} // namespace dotcade::connect::puzzle
