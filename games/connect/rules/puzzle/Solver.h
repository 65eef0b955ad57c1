#pragma once

#include "rules/puzzle/MoveFinder.h"

#include <span>

namespace dotcade::connect::puzzle {

struct Solution {
    enum Verdict { Solved, Impossible, GaveUp };

    Verdict verdict = Impossible;
    /// What each move clears.
    std::vector<Cells> moves;
    /// How many moves of the line must be taken back before them.
    int takeBack = 0;
};

/// Searches breadth first, so the first solution that it meets is a shortest one. Its work is bounded by a
/// count, so its answers are the same on every machine.
class Solver {
public:
    /// About a second's work. Each position that it remembers took several steps, which bounds its memory.
    static constexpr std::int64_t UsualSteps = 20'000'000;
    static constexpr std::size_t MostPositions = 500'000;

    explicit Solver(const Puzzle& puzzle, std::int64_t mostSteps = UsualSteps)
        : m_puzzle(puzzle), m_finder(mostSteps)
    {
    }

    /// From the latest of a line's positions that has a solution. Call it once.
    Solution solve(std::span<const Position> line);
    Solution solve() { return solve({&m_puzzle.start, 1}); }

    std::int64_t stepsLeft() const { return m_finder.stepsLeft(); }

private:
    struct Node {
        Position position;
        Cells move = 0;
        std::size_t parent = 0;
    };

    Solution solveFrom(const Position& position);
    /// Does nothing for a position that it has met before.
    void remember(const Node& node);
    std::uint32_t& slotOf(const Position& position);

    Puzzle m_puzzle;
    MoveFinder m_finder;
    /// In the order of their discovery. Those of a search that failed are all lost, and need no second look.
    std::vector<Node> m_nodes;
    /// A hash table of places in `m_nodes`, counted from 1.
    std::vector<std::uint32_t> m_slots = std::vector<std::uint32_t>(1024);
};

std::size_t hashOf(const Position& position);

} // namespace dotcade::connect::puzzle
