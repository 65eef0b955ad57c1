#include "rules/Board.h"

#include <algorithm>
#include <numeric>

namespace dotcade::connect {

Board Board::deal(Random& random)
{
    Board board;
    do {
        for (Colour& colour : board.m_colours) {
            colour = static_cast<Colour>(random.below(ColourCount));
        }
    } while (!board.hasMove());
    return board;
}

CellSet Board::cellsOf(Colour colour) const
{
    CellSet cells;
    for (Cell cell = 0; cell < CellCount; ++cell) {
        cells[cell] = m_colours[cell] == colour;
    }
    return cells;
}

bool Board::hasMove() const
{
    for (Cell cell = 0; cell < CellCount; ++cell) {
        for (const Direction direction : {Direction::Right, Direction::Down}) {
            const std::optional<Cell> next = neighbour(cell, direction);
            if (next && m_colours[*next] == m_colours[cell]) {
                return true;
            }
        }
    }
    return false;
}

bool Board::canExtend(const Path& path, Cell next) const
{
    if (!isCell(next) || m_colours[next] >= ColourCount) {
        return false;
    }
    if (path.empty()) {
        return true;
    }
    const bool turnsBack = path.size() > 1 && next == path[path.size() - 2];
    return m_colours[next] == m_colours[path.back()] && directionBetween(path.back(), next) && !turnsBack &&
           !isLoop(path);
}

bool Board::isMove(const Path& path) const
{
    Path linked;
    for (const Cell cell : path) {
        if (!canExtend(linked, cell)) {
            return false;
        }
        linked.push_back(cell);
    }
    return linked.size() > 1;
}

Clearing Board::clearingOf(const Path& path) const
{
    const Colour colour = m_colours[path.front()];
    if (isLoop(path)) {
        return {.cells = cellsOf(colour), .colour = colour, .byLoop = true};
    }
    Clearing clearing{.colour = colour};
    for (const Cell cell : path) {
        clearing.cells.set(cell);
    }
    return clearing;
}

void Board::clear(const Clearing& clearing, Random& random)
{
    collapse(m_colours, clearing.cells, [&] {
        if (!clearing.byLoop) {
            return static_cast<Colour>(random.below(ColourCount));
        }
        const int offset = random.between(1, ColourCount - 1);
        return static_cast<Colour>((clearing.colour + offset) % ColourCount);
    });
}

Grid<Cell> Board::reshuffle(Random& random)
{
    const Board before = *this;
    Grid<Cell> origins{};
    std::iota(origins.begin(), origins.end(), 0);
    // With more dots than colours, some arrangement always has a move.
    do {
        random.shuffle(origins);
        std::ranges::transform(origins, m_colours.begin(), [&](Cell origin) { return before[origin]; });
    } while (!hasMove());
    return origins;
}

} // namespace dotcade::connect
