#include "board/Chain.h"

namespace dotcade::connect {

QList<bool> Chain::coverage() const
{
    QList<bool> linked(CellCount, false);
    for (const Cell cell : m_path) {
        linked[cell] = true;
    }
    return linked;
}

bool Chain::reach(Cell cell, const Board& board)
{
    if (length() > 1 && cell == m_path[length() - 2]) {
        undo();
        return true;
    }
    if (!board.canExtend(m_path, cell)) {
        return false;
    }
    m_path.push_back(cell);
    m_colour = board[cell];
    emit changed();
    emit linked(cell);
    return true;
}

void Chain::undo()
{
    if (!isEmpty()) {
        m_path.pop_back();
        emit changed();
        emit unlinked();
    }
}

void Chain::clear()
{
    if (!isEmpty()) {
        m_path.clear();
        emit changed();
    }
}

} // namespace dotcade::connect
