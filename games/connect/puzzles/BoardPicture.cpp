#include "puzzles/BoardPicture.h"

#include <QPainter>

namespace dotcade::connect {
namespace {

QRectF dotIn(const QRectF& cell)
{
    const qreal margin = 0.14 * cell.width();
    return cell.adjusted(margin, margin, -margin, -margin);
}

} // namespace

BoardPicture::BoardPicture(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &BoardPicture::changed, this, [this] { update(); });
    connect(this, &BoardPicture::changed, this, &BoardPicture::placesChanged);
    connect(this, &QQuickItem::widthChanged, this, &BoardPicture::placesChanged);
    connect(this, &QQuickItem::heightChanged, this, &BoardPicture::placesChanged);
}

QList<QRectF> BoardPicture::anchorPlaces() const
{
    QList<QRectF> places;
    for (const auto& [letter, cell] : cells()) {
        if (letter == '@') {
            places.append(dotIn(cell));
        }
    }
    return places;
}

void BoardPicture::paint(QPainter* painter)
{
    const auto colorOf = [this](QChar letter) {
        return m_colors.value(QStringLiteral("rbgyp@*#").indexOf(letter)).value<QColor>();
    };
    painter->setPen(Qt::NoPen);
    for (const auto& [letter, cell] : cells()) {
        if (letter.isUpper() || letter == '#') {
            painter->setBrush(colorOf(letter == '#' ? letter : u'*'));
            painter->drawRoundedRect(cell, 30, 30, Qt::RelativeSize);
        }
        if (letter.isLetter() || letter == '@') {
            const qreal roundness = letter == '@' ? 50 : 100;
            painter->setBrush(colorOf(letter.toLower()));
            painter->drawRoundedRect(dotIn(cell), roundness, roundness, Qt::RelativeSize);
        }
    }
}

QList<std::pair<QChar, QRectF>> BoardPicture::cells() const
{
    constexpr qsizetype FewestAcross = 4;
    const QStringList rows = m_board.split('/');
    const qreal pitch = width() / std::max({FewestAcross, rows.size(), rows.first().size()});
    const QPointF corner((width() - pitch * rows.first().size()) / 2, (height() - pitch * rows.size()) / 2);

    QList<std::pair<QChar, QRectF>> cells;
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < rows[row].size(); ++column) {
            cells.emplace_back(rows[row][column],
                               QRectF(corner + pitch * QPointF(column, row), QSizeF(pitch, pitch)));
        }
    }
    return cells;
}

} // namespace dotcade::connect
