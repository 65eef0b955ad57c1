#pragma once

#include "core/Random.h"
#include "rules/Path.h"

namespace dotcade::connect {

/// From 0 to 4, in the order of DotColour.
using Colour = std::uint8_t;
inline constexpr int ColourCount = 5;
/// What a puzzle's cell may hold in place of a colour. Neither can be linked.
inline constexpr Colour Anchor = ColourCount;
inline constexpr Colour NoDot = ColourCount + 1;

/// What a move takes from the board.
struct Clearing {
    CellSet cells;
    Colour colour = 0;
    bool byLoop = false;

    int dots() const { return static_cast<int>(cells.count()); }
    int points() const { return byLoop ? 2 * dots() : dots(); }

    bool operator==(const Clearing&) const = default;
};

/// The colours on the grid and what may be done with them. It is small and cheap to copy, for searching.
class Board {
public:
    explicit Board(const Grid<Colour>& colours = {}) : m_colours(colours) {}

    /// A random board that has a move.
    static Board deal(Random& random);

    Colour operator[](Cell cell) const { return m_colours[cell]; }
    const Grid<Colour>& colours() const { return m_colours; }
    CellSet cellsOf(Colour colour) const;

    bool hasMove() const;
    /// Whether `next` may follow a path that is legal so far. Any dot may begin one.
    bool canExtend(const Path& path, Cell next) const;
    bool isMove(const Path& path) const;
    /// The path must be a move.
    Clearing clearingOf(const Path& path) const;

    /// Lets the dots fall into the cleared cells and refills from above, after a loop without its colour.
    void clear(const Clearing& clearing, Random& random);
    /// Rearranges the dots so that there is a move, and returns the cell that each one came from.
    Grid<Cell> reshuffle(Random& random);

    bool operator==(const Board&) const = default;

private:
    Grid<Colour> m_colours;
};

} // namespace dotcade::connect
