#pragma once

#include "board/Layout.h"
#include "host/Input.h"

#include <vector>

namespace dotcade::connect {

/// Follows one pointer from its press, and tells which cells it enters.
class Drag {
public:
    explicit Drag(const Pointer& press);

    bool follows(const Pointer& pointer) const { return pointer.id == m_pointerId; }
    int pointerId() const { return m_pointerId; }
    /// Whether a move to `target` would enter another cell.
    bool isLeftAt(QPointF target) const { return !Drag(*this).moveTo(target).empty(); }
    QPointF position() const { return m_position; }

    /// The cells entered on the straight way to `target`, in order.
    std::vector<Cell> moveTo(QPointF target);

private:
    int m_pointerId;
    QPointF m_position;
    std::optional<Cell> m_cell;
    /// Cells crossed while `m_cell` still holds the pointer. They count once it lets go.
    std::vector<Cell> m_grazed;
};

} // namespace dotcade::connect
