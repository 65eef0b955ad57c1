#pragma once

#include "rules/ConnectRules.h"
#include "rules/puzzle/Puzzle.h"

namespace dotcade::connect::puzzle {

/// Both are recorded like moves, so a replay shows them and a continued round can still be undone.
Command undoCommand();
Command restartCommand();

/// A move, and what it did besides clearing dots.
struct Stepped {
    Moved move;
    CellSet ice;
    CellSet brokenIce;
    /// Where each anchor that left had stood.
    std::vector<Cell> leftAnchors;
};

/// The position is an earlier one again.
struct Rewound {};

class PuzzleRules : public Rules {
public:
    using Events = EventQueue<Stepped, Rewound, Hinted>;

    explicit PuzzleRules(const Puzzle& puzzle);

    const Puzzle& puzzle() const { return m_puzzle; }
    const Position& position() const { return m_history.back().position; }
    /// Anchors too. An empty cell holds NoDot.
    Grid<Dot> dots() const;
    /// In the present line: since the start, without those that were taken back.
    int moves() const { return m_history.back().moves; }
    /// The positions of that line, from the start.
    std::vector<Position> line() const;
    bool canUndo() const { return m_history.size() > 1; }
    bool isAssisted() const { return m_assisted; }
    Events& events() { return m_events; }

    Outcome outcome() const override;
    std::vector<std::int64_t> snapshot() const override;

protected:
    bool isDecided() const override { return m_puzzle.isSolved(position()); }
    bool accept(const Command& command) override;

private:
    struct State {
        Position position;
        int moves = 0;
        /// The cell in which each thing began.
        Grid<std::uint8_t> ids{};
    };

    void play(const Path& path, const Clearing& clearing);

    Puzzle m_puzzle;
    std::vector<State> m_history;
    bool m_assisted = false;
    Events m_events;
};

} // namespace dotcade::connect::puzzle
