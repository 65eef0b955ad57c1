#pragma once

#include "rules/puzzle/MoveFinder.h"

#include <deque>
#include <span>

namespace dotcade::connect::puzzle {

struct Solution {
    enum Verdict { Solved, Impossible, GaveUp };

    Verdict verdict = Impossible;
    /// Each move is given by the dots that it clears.
    std::vector<Cells> moves;
    /// So many moves of the line must be taken back before them.
    int takeBack = 0;
};

/// Searches breadth first, so the first solution that it meets is a shortest one. Its work is bounded by a
/// count, so its answers are the same on every machine.
class Solver {
public:
    /// These are about a second's work. Each position that it remembers took several steps, which bounds its
    /// memory.
    static constexpr std::int64_t UsualSteps = 20'000'000;
    static constexpr std::size_t MostPositions = 500'000;

    explicit Solver(const Puzzle& puzzle, std::int64_t mostSteps = UsualSteps)
        : m_puzzle(puzzle), m_finder(mostSteps)
    {
    }

    /// Solves the latest of a line's positions that has a solution. Call it once. The solver and the line
    /// must outlive the job.
    Job<Solution> solve(std::span<const Position> line);
    Job<Solution> solve() { return solve({&m_puzzle.start, 1}); }

    std::int64_t stepsLeft() const { return m_finder.stepsLeft(); }

private:
    struct Node {
        Position position;
        Cells move = 0;
        std::size_t parent = 0;
    };

    /// This hash table holds places in `m_nodes`, counted from 1.
    using Slots = std::vector<std::uint32_t>;

    Job<Solution> solveFrom(Position position);
    std::vector<Cells> movesBetween(std::size_t root, std::size_t node) const;
    /// Does nothing for a position that it has met before.
    void remember(const Node& node);
    Job<Slots> moreSlots() const;
    std::uint32_t& slotOf(const Position& position, Slots& slots) const;

    Puzzle m_puzzle;
    MoveFinder m_finder;
    /// They stand in the order of their discovery. Those of a search that failed are all lost, and need no
    /// second look. A vector would take too long to move them as it grows.
    std::deque<Node> m_nodes;
    Slots m_slots = Slots(1024);
};

std::size_t hashOf(const Position& position);

} // namespace dotcade::connect::puzzle
