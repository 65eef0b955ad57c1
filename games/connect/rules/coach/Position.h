#pragma once

#include "rules/Board.h"

#include <algorithm>
#include <bit>

namespace dotcade::connect::coach {

/// A set of cells as bits: a byte for each column, with the bottom row in its lowest bit.
using Cells = std::uint64_t;

inline constexpr Cells BottomRow = 0x010101010101;
inline constexpr Cells WholeBoard = BottomRow * 0x3F;
inline constexpr int NoColour = -1;

constexpr Cells bitOf(Cell cell)
{
    return Cells{1} << (8 * columnOf(cell) + Side - 1 - rowOf(cell));
}

inline Cells bitsOf(const CellSet& cells)
{
    Cells bits = 0;
    for (Cell cell = 0; cell < CellCount; ++cell) {
        bits |= cells[cell] ? bitOf(cell) : 0;
    }
    return bits;
}

inline CellSet setOf(Cells bits)
{
    CellSet cells;
    for (Cell cell = 0; cell < CellCount; ++cell) {
        cells[cell] = (bits & bitOf(cell)) != 0;
    }
    return cells;
}

/// The set must hold exactly one cell.
constexpr Cell cellOf(Cells bit)
{
    const int index = std::countr_zero(bit);
    return cellAt(Side - 1 - index % 8, index / 8);
}

constexpr Cells lowestOf(Cells cells)
{
    return cells & (~cells + 1);
}

/// May reach beyond the board.
constexpr Cells neighboursOf(Cells cells)
{
    return cells << 1 | cells >> 1 | cells << 8 | cells >> 8;
}

/// All of `within` that is linked to `cells`.
constexpr Cells groupsAround(Cells cells, Cells within)
{
    for (Cells before = 0; cells != before;) {
        before = cells;
        cells |= neighboursOf(cells) & within;
    }
    return cells;
}

/// What is left after pruning dead ends again and again: nothing, unless the cells hold a loop.
constexpr Cells loopsIn(Cells cells)
{
    for (Cells before = 0; cells != before && cells != 0;) {
        const Cells up = cells << 1;
        const Cells down = cells >> 1;
        const Cells right = cells << 8;
        const Cells left = cells >> 8;
        before = cells;
        cells &= (up & down) | (right & left) | ((up | down) & (right | left));
    }
    return cells;
}

/// A move as the search sees it: what it clears, however it was drawn.
struct Move {
    Cells cleared = 0;
    int loopColour = NoColour;

    int dots() const { return std::popcount(cleared); }
    bool isLoop() const { return loopColour != NoColour; }
    int points() const { return isLoop() ? 2 * dots() : dots(); }
    /// What the coach plays for: every dot, at the two points that most of them pay.
    int worth() const { return 2 * dots(); }

    bool operator==(const Move&) const = default;
};

/// One imagined refill. It puts the same colours into the same gaps of any position, so two moves are
/// compared under the same luck. Consecutive numbers give each gap every colour in turn, so a few already
/// average well.
struct Luck {
    Seed seed = 0;
    int number = 0;
};

/// A board, or what is known of one between a move and its refill.
struct Position {
    static Position of(const Board& board);

    Cells occupied() const { return colours[0] | colours[1] | colours[2] | colours[3] | colours[4]; }

    bool hasLoop() const { return std::ranges::any_of(colours, loopsIn); }

    /// With the dots fallen and the gaps at the top still empty.
    Position after(const Move& move) const;
    Position refilled(Luck luck) const;

    std::array<Cells, ColourCount> colours{};
    /// The refill leaves this colour out.
    int barred = NoColour;
};

} // namespace dotcade::connect::coach
