#include "DotRing.h"

#include <QPainter>

namespace dotcade {

DotRing::DotRing(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &DotRing::changed, this, [this] { update(); });
}

void DotRing::paint(QPainter* painter)
{
    painter->setPen(Qt::NoPen);
    painter->setBrush(m_color);
    for (int index = 0; index < m_count; ++index) {
        const QPointF offset = QLineF::fromPolar(m_reach, 360 * (index + m_turn) / m_count).p2();
        painter->drawEllipse(boundingRect().center() + offset, m_dotSize / 2, m_dotSize / 2);
    }
}

} // namespace dotcade
