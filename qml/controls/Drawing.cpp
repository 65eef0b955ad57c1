#include "Drawing.h"

#include <QPainter>
#include <QPainterPath>
#include <QTextStream>

namespace dotcade {
namespace {

QPainterPath parse(QString data)
{
    QTextStream in(&data);
    const auto number = [&] {
        qreal value = 0;
        in >> value;
        return value;
    };
    const auto point = [&] { return QPointF{number(), number()}; };

    QPainterPath path;
    for (QChar command; (in >> command).status() == QTextStream::Ok;) {
        if (command == 'M') {
            path.moveTo(point());
        } else if (command == 'L') {
            path.lineTo(point());
        } else if (command == 'H') {
            path.lineTo(number(), path.currentPosition().y());
        } else if (command == 'V') {
            path.lineTo(path.currentPosition().x(), number());
        } else if (command == 'Q') {
            const std::array points{point(), point()};
            path.quadTo(points[0], points[1]);
        } else if (command == 'C') {
            const std::array points{point(), point(), point()};
            path.cubicTo(points[0], points[1], points[2]);
        } else if (command == 'Z') {
            path.closeSubpath();
        } else {
            qWarning("A drawing cannot use '%c': %s", command.toLatin1(), qPrintable(data));
            break;
        }
    }
    return path;
}

} // namespace

Drawing::Drawing()
{
    connect(this, &Drawing::changed, this, &QQuickItem::update);
}

void Drawing::describe(QDataStream& look) const
{
    look << m_path << m_viewBox << m_color << m_lineWidth << m_filled;
}

void Drawing::paint(QPainter& painter, const QRectF& area, qreal scale) const
{
    const QTransform toArea =
        QTransform::fromTranslate(area.x(), area.y())
            .scale(area.width() / m_viewBox.width(), area.height() / m_viewBox.height());
    painter.setPen(QPen(m_color, m_lineWidth * scale, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(m_filled ? QBrush(m_color) : QBrush());
    painter.drawPath(toArea.map(parse(m_path)));
}

} // namespace dotcade
