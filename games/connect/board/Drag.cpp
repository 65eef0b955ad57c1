#include "board/Drag.h"

#include <QLineF>

#include <cmath>

namespace dotcade::connect {
namespace {

constexpr double StepLength = 1;
/// A cell holds the pointer this far past its edge, so that a trembling hand does not link and unlink.
constexpr double Grip = 6;

bool holds(Cell cell, QPointF position)
{
    const QPointF offset = position - centreOf(cell);
    return std::max(std::abs(offset.x()), std::abs(offset.y())) <= CellSize / 2.0 + Grip;
}

} // namespace

Drag::Drag(const Pointer& press)
    : m_pointerId(press.id), m_position(press.position), m_cell(cellUnder(press.position))
{
}

std::vector<Cell> Drag::moveTo(QPointF target)
{
    const QLineF way(m_position, target);
    const auto steps = static_cast<int>(std::ceil(way.length() / StepLength));
    std::vector<Cell> entered;
    for (int step = 1; step <= steps; ++step) {
        const QPointF position = way.pointAt(static_cast<double>(step) / steps);
        const std::optional<Cell> cell = cellUnder(position);
        if (cell == m_cell) {
            m_grazed.clear();
            continue;
        }
        if (cell && (m_grazed.empty() || m_grazed.back() != cell)) {
            m_grazed.push_back(*cell);
        }
        if (!m_cell || !holds(*m_cell, position)) {
            entered.insert(entered.end(), m_grazed.begin(), m_grazed.end());
            m_grazed.clear();
            m_cell = cell;
        }
    }
    m_position = target;
    return entered;
}

} // namespace dotcade::connect
