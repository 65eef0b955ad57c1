#include "Lettering.h"

#include <QFontMetricsF>
#include <QPainter>

#include <cmath>

namespace dotcade {

Lettering::Lettering(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &Lettering::shapeChanged, this, &Lettering::trace);
    connect(this, &Lettering::colorChanged, this, [this] { update(); });
}

void Lettering::paint(QPainter* painter)
{
    painter->translate(width() / 2, 0);
    painter->fillPath(m_letters, m_color);
}

void Lettering::trace()
{
    QFont font;
    font.setPixelSize(std::max(1, qRound(m_size)));
    font.setWeight(QFont::Bold);
    const QFontMetricsF metrics(font);

    m_letters.clear();
    m_letters.setFillRule(Qt::WindingFill); // A glyph's strokes may overlap.
    QSizeF room(0, 0);
    for (const QString& line : m_text.split('\n')) {
        const qreal advance = metrics.horizontalAdvance(line);
        m_letters.addText(-advance / 2, room.height() + metrics.ascent(), font, line);
        room = {std::max(room.width(), advance), room.height() + std::ceil(metrics.height())};
    }
    setImplicitSize(std::ceil(room.width()), room.height());
    update();
}

} // namespace dotcade
