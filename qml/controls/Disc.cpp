#include "Disc.h"

#include <QPainter>
#include <QQuickWindow>

namespace dotcade {

Disc::Disc()
{
    for (const auto changed : {&Disc::colorChanged, &Disc::rimColorChanged, &Disc::rimWidthChanged}) {
        connect(this, changed, this, &QQuickItem::update);
    }
    connect(this, &QQuickItem::widthChanged, this, [this] { setImplicitHeight(width()); });
}

void Disc::describe(QDataStream& look) const
{
    look << m_color << m_rimColor << m_rimWidth;
}

void Disc::paint(QPainter& painter, const QRectF& area, qreal scale) const
{
    const qreal rim = m_rimWidth * scale;
    const qreal radius = (area.width() - rim) / 2;
    painter.setPen(rim > 0 ? QPen(m_rimColor, rim) : QPen(Qt::NoPen));
    painter.setBrush(m_color);
    painter.drawEllipse(area.center(), radius, radius);
}

/// The software renderer would be slow to smooth a field of moving dots.
bool Disc::isSmooth() const
{
    return window()->rendererInterface()->graphicsApi() != QSGRendererInterface::Software;
}

} // namespace dotcade
