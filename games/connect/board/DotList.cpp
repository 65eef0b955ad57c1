#include "board/DotList.h"

#include <algorithm>

namespace dotcade::connect {

void DotList::clear()
{
    if (!m_dots.isEmpty()) {
        beginRemoveRows({}, 0, rowCount() - 1);
        m_dots.clear();
        endRemoveRows();
    }
}

void DotList::show(const Grid<Dot>& dots, Entry entry)
{
    CellSet missing = ~moveOrRemove(dots);
    for (Cell cell = 0; cell < CellCount; ++cell) {
        missing[cell] = missing[cell] && dots[cell].colour != NoDot;
    }
    add(dots, missing, entry);
}

CellSet DotList::moveOrRemove(const Grid<Dot>& dots)
{
    CellSet filled;
    for (int position = rowCount() - 1; position >= 0; --position) {
        const auto cell = static_cast<Cell>(std::ranges::find(dots, m_dots[position].dot) - dots.begin());
        if (!isCell(cell)) {
            beginRemoveRows({}, position, position);
            m_dots.removeAt(position);
            endRemoveRows();
            continue;
        }
        filled.set(cell);
        if (std::exchange(m_dots[position].cell, cell) != cell) {
            emit dataChanged(index(position), index(position), {RowRole, ColumnRole});
        }
    }
    return filled;
}

void DotList::add(const Grid<Dot>& dots, CellSet cells, Entry entry)
{
    if (cells.none()) {
        return;
    }
    // New dots wait in a stack above their column, the lowest just out of sight.
    constexpr double FirstHiddenRow = -1.5;
    std::array<int, Side> stacked{};
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(cells.count()) - 1);
    for (Cell cell = CellCount - 1; cell >= 0; --cell) {
        if (cells[cell]) {
            const double above = FirstHiddenRow - stacked[columnOf(cell)]++;
            m_dots.append({dots[cell], cell, entry == Entry::FromAbove ? above : rowOf(cell)});
        }
    }
    endInsertRows();
}

int DotList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_dots.size());
}

QVariant DotList::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const Placed& placed = m_dots[index.row()];
    switch (role) {
    case DotIdRole:
        return placed.dot.id;
    case ColourRole:
        return int{placed.dot.colour};
    case RowRole:
        return rowOf(placed.cell);
    case ColumnRole:
        return columnOf(placed.cell);
    case EntryRowRole:
        return placed.entryRow;
    default:
        return {};
    }
}

QHash<int, QByteArray> DotList::roleNames() const
{
    // Delegates already have a `row` and a `column`: those of the list.
    return {{DotIdRole, "dotId"},
            {ColourRole, "colour"},
            {RowRole, "boardRow"},
            {ColumnRole, "boardColumn"},
            {EntryRowRole, "entryRow"}};
}

} // namespace dotcade::connect
