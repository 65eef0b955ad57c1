#pragma once

#include <array>
#include <bitset>
#include <optional>

namespace dotcade::connect {

inline constexpr int Side = 6;
inline constexpr int CellCount = Side * Side;

/// Cells count from 0 at the top left, row by row.
using Cell = int;
using CellSet = std::bitset<CellCount>;

template <typename Value>
using Grid = std::array<Value, CellCount>;

/// Records store these numbers.
enum class Direction { Up, Right, Down, Left };
inline constexpr std::array Directions = {Direction::Up, Direction::Right, Direction::Down, Direction::Left};

constexpr bool isCell(int number)
{
    return number >= 0 && number < CellCount;
}

constexpr int rowOf(Cell cell)
{
    return cell / Side;
}

constexpr int columnOf(Cell cell)
{
    return cell % Side;
}

constexpr Cell cellAt(int row, int column)
{
    return row * Side + column;
}

/// Empty beyond the edge.
constexpr std::optional<Cell> neighbour(Cell cell, Direction direction)
{
    const int row = rowOf(cell) + int{direction == Direction::Down} - int{direction == Direction::Up};
    const int column =
        columnOf(cell) + int{direction == Direction::Right} - int{direction == Direction::Left};
    if (row < 0 || row >= Side || column < 0 || column >= Side) {
        return {};
    }
    return cellAt(row, column);
}

/// Empty unless the two are neighbours.
constexpr std::optional<Direction> directionBetween(Cell from, Cell to)
{
    for (const Direction direction : Directions) {
        if (neighbour(from, direction) == to) {
            return direction;
        }
    }
    return {};
}

/// Gravity: values fall into the gaps, and `next()` tops up each column from the left, lowest cell first.
template <typename Value, typename Source>
void collapse(Grid<Value>& grid, CellSet gaps, Source next)
{
    for (int column = 0; column < Side; ++column) {
        int landing = Side - 1;
        for (int row = Side - 1; row >= 0; --row) {
            if (!gaps[cellAt(row, column)]) {
                grid[cellAt(landing--, column)] = grid[cellAt(row, column)];
            }
        }
        for (; landing >= 0; --landing) {
            grid[cellAt(landing, column)] = next();
        }
    }
}

} // namespace dotcade::connect
