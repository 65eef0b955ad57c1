#pragma once

#include "rules/Grid.h"

#include <QPointF>

namespace dotcade::connect {

/// In field units.
inline constexpr int CellSize = 88;
inline constexpr int Margin = 36;

constexpr QPointF centreOf(Cell cell)
{
    return {Margin + CellSize * (columnOf(cell) + 0.5), Margin + CellSize * (rowOf(cell) + 0.5)};
}

/// Empty in the margin and outside the field.
constexpr std::optional<Cell> cellUnder(QPointF position)
{
    const double column = (position.x() - Margin) / CellSize;
    const double row = (position.y() - Margin) / CellSize;
    if (row >= 0 && row < Side && column >= 0 && column < Side) {
        return cellAt(static_cast<int>(row), static_cast<int>(column));
    }
    return {};
}

} // namespace dotcade::connect
