#pragma once

#include "rules/puzzle/MoveFinder.h"

#include <deque>

namespace dotcade::connect::puzzle {

/// Finds par by trying all moves breadth first. The puzzle of the day goes by this search's steps and by
/// where it gives up, so any change here changes the puzzles of past days. All else uses the Solver, which is
/// far quicker.
class BreadthSearch {
public:
    /// These are about a second's work. Each position that it remembers took several steps, which bounds its
    /// memory.
    static constexpr std::int64_t UsualSteps = 20'000'000;
    static constexpr std::size_t MostPositions = 500'000;

    explicit BreadthSearch(const Puzzle& puzzle, std::int64_t mostSteps = UsualSteps)
        : m_puzzle(puzzle), m_finder(mostSteps)
    {
    }

    /// Par is 0 if there is no solution, and empty if the search gave up. Call it once. The search must
    /// outlive the job.
    Job<std::optional<int>> par();

    std::int64_t stepsLeft() const { return m_finder.stepsLeft(); }

private:
    struct Node {
        Position position;
        int moves = 0;
    };

    /// This hash table holds places in `m_nodes`, counted from 1.
    using Slots = std::vector<std::uint32_t>;

    /// Does nothing for a position that it has met before.
    void remember(const Node& node);
    Job<Slots> moreSlots() const;
    std::uint32_t& slotOf(const Position& position, Slots& slots) const;

    Puzzle m_puzzle;
    MoveFinder m_finder;
    /// They stand in the order of their discovery. A vector would take too long to move them as it grows.
    std::deque<Node> m_nodes;
    Slots m_slots = Slots(1024);
};

} // namespace dotcade::connect::puzzle
