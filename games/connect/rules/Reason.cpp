#include "rules/Reason.h"

#include "rules/Strategies.h"

#include <algorithm>

namespace dotcade::connect {
namespace {

/// Stands for a dot that has yet to drop in.
constexpr Colour Unknown = ColourCount;
constexpr int SmallestGroupToMention = 4;

Board withUnknownRefill(const Board& board, const Clearing& clearing)
{
    Grid<Colour> colours = board.colours();
    collapse(colours, clearing.cells, [] { return Unknown; });
    return Board(colours);
}

CellSet neighboursOf(Cell cell)
{
    CellSet cells;
    for (const Direction direction : Directions) {
        if (const std::optional<Cell> next = neighbour(cell, direction)) {
            cells.set(*next);
        }
    }
    return cells;
}

/// Trims loose ends until only loops are left.
bool hasLoop(CellSet cells)
{
    for (CellSet before; before != cells;) {
        before = cells;
        for (Cell cell = 0; cell < CellCount; ++cell) {
            cells[cell] = cells[cell] && (cells & neighboursOf(cell)).count() > 1;
        }
    }
    return cells.any();
}

/// Whether some square holds so many of the colour, and unknown dots otherwise.
bool hasSquare(const Board& board, Colour colour, int known)
{
    for (int row = 0; row + 1 < Side; ++row) {
        for (int column = 0; column + 1 < Side; ++column) {
            const Cell cell = cellAt(row, column);
            const std::array corners{board[cell], board[cell + 1], board[cell + Side],
                                     board[cell + Side + 1]};
            if (std::ranges::count(corners, colour) == known &&
                std::ranges::count(corners, Unknown) == std::ssize(corners) - known) {
                return true;
            }
        }
    }
    return false;
}

/// Removes the group that holds `cell`, and returns its size.
int takeGroup(CellSet& cells, Cell cell)
{
    if (!cells[cell]) {
        return 0;
    }
    cells.reset(cell);
    int size = 1;
    for (const Direction direction : Directions) {
        size += takeGroup(cells, neighbour(cell, direction).value_or(cell));
    }
    return size;
}

int largestGroup(CellSet cells)
{
    int largest = 0;
    for (Cell cell = 0; cell < CellCount; ++cell) {
        largest = std::max(largest, takeGroup(cells, cell));
    }
    return largest;
}

Reason effectOn(Colour subject, const Board& before, const Board& after, const Clearing& clearing)
{
    const CellSet cells = after.cellsOf(subject);
    Reason reason{.clearing = clearing, .subject = subject, .groupSize = largestGroup(cells)};
    if (clearing.byLoop) {
        reason.kind = hasLoop(cells) ? Reason::LoopAndAnother : Reason::Loop;
    } else if (hasLoop(cells) && hasLoop(before.cellsOf(subject))) {
        reason.kind = Reason::KeepsLoop;
    } else if (hasLoop(cells)) {
        reason.kind = hasSquare(after, subject, 4) ? Reason::MakesSquare : Reason::MakesLoop;
    } else if (hasSquare(after, subject, 3)) {
        reason.kind = Reason::NearSquare;
    } else if (reason.groupSize >= SmallestGroupToMention &&
               reason.groupSize > largestGroup(before.cellsOf(subject))) {
        reason.kind = Reason::Gathers;
    }
    return reason;
}

} // namespace

Reason explain(const Board& board, std::optional<int> movesLeft, const Path& path)
{
    const Clearing clearing = board.clearingOf(path);
    if (movesLeft == 1) {
        // What the move leaves behind no longer matters.
        const Reason::Kind lesser = clearing.byLoop ? Reason::Loop : Reason::Outlook;
        return {.kind = clearing.points() == mostPoints(board) ? Reason::MostPoints : lesser,
                .clearing = clearing};
    }
    const Board after = withUnknownRefill(board, clearing);
    std::array<Reason, ColourCount> reasons;
    for (Colour subject = 0; subject < ColourCount; ++subject) {
        reasons[subject] = effectOn(subject, board, after, clearing);
    }
    return std::ranges::min(reasons, {},
                            [](const Reason& reason) { return std::pair(reason.kind, -reason.groupSize); });
}

} // namespace dotcade::connect
