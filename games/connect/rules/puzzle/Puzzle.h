#pragma once

#include "rules/coach/Position.h"

#include <optional>

/// Boards without luck: nothing drops in, and nothing is reshuffled. docs/games/connect.md has the rules.
namespace dotcade::connect::puzzle {

using coach::Cells;

/// Says why a position plainly cannot be solved. A lost position may also look fine.
struct Loss {
    enum Kind { NoMove, LoneDot, UnreachableIce };

    Kind kind = NoMove;
    /// These hold the dot or the ice at fault.
    Cells cells = 0;
};

/// Holds what stands on a board, and its ice.
struct Position {
    std::array<Cells, ColourCount> colours{};
    Cells anchors = 0;
    Cells ice = 0;

    Cells dots() const { return colours[0] | colours[1] | colours[2] | colours[3] | colours[4]; }
    Cells things() const { return dots() | anchors; }

    bool operator==(const Position&) const = default;
};

struct PositionHash {
    std::size_t operator()(const Position& position) const
    {
        std::uint64_t hash = position.anchors ^ position.ice << 16;
        for (const Cells colour : position.colours) {
            hash = (std::rotl(hash, 29) ^ colour) * 0x9E3779B97F4A7C15;
        }
        return static_cast<std::size_t>(hash >> 32);
    }
};

/// A starting position, and all that stays the same while it is played. It lies in the grid's top left.
struct Puzzle {
    int rows = 0;
    int columns = 0;
    /// These are all cells but the gaps.
    Cells cells = 0;
    Position start;

    /// Otherwise the goal is to be rid of the anchors and the ice.
    bool needsEveryDot() const { return (start.anchors | start.ice) == 0; }
    bool isSolved(const Position& position) const;
    /// The position must not be solved.
    std::optional<Loss> plainLoss(const Position& position) const;

    /// Returns each column's lowest cell, where an anchor leaves.
    Cells floor() const;
    /// Clears these dots, lets everything fall, and lets anchors leave.
    Position after(Position position, Cells cleared) const;

    bool operator==(const Puzzle&) const = default;
};

/// Returns the position's dots, for linking them.
Board boardOf(const Position& position);

} // namespace dotcade::connect::puzzle
