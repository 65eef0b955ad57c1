#pragma once

#include "rules/Grid.h"

#include <QList>

namespace dotcade::connect {

/// Column by column, from the top. Dots keep this order as they fall, so a view can follow each one.
inline QList<int> inFallingOrder(const CellSet& cells)
{
    QList<int> list;
    for (int column = 0; column < Side; ++column) {
        for (int row = 0; row < Side; ++row) {
            if (cells[cellAt(row, column)]) {
                list.append(cellAt(row, column));
            }
        }
    }
    return list;
}

} // namespace dotcade::connect
