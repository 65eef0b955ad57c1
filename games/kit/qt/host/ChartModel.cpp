#include "host/ChartModel.h"

#include <cmath>

namespace dotcade {

void ChartModel::show(const ChartContent& content)
{
    if (std::exchange(m_content, content) != content) {
        m_picked.reset();
        m_points.setRows(content.points);
        m_ticks.setRows(content.ticks);
        emit changed();
        emit currentChanged();
    }
}

int ChartModel::longestTick() const
{
    qsizetype longest = 1;
    for (const ChartPoint& tick : m_content.ticks) {
        longest = std::max(longest, tick.reading.size());
    }
    return static_cast<int>(longest);
}

QPointF ChartModel::place() const
{
    const ChartPoint point = m_content.points.value(current());
    return {point.across, point.up};
}

void ChartModel::pick(int index)
{
    index = std::max(0, std::min(index, m_points.count() - 1));
    if (std::exchange(m_picked, index) != index) {
        emit currentChanged();
    }
}

void ChartModel::pickNearest(QPointF place, QSizeF weights)
{
    const QList<ChartPoint>& points = m_points.rows();
    const auto nearest = std::ranges::min_element(points, {}, [&](const ChartPoint& point) {
        return std::hypot((point.across - place.x()) * weights.width(),
                          (point.up - place.y()) * weights.height());
    });
    pick(static_cast<int>(nearest - points.begin()));
}

} // namespace dotcade
