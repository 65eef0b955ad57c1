#include "puzzles/BoardPicture.h"

#include <QPainter>

namespace dotcade::connect {

BoardPicture::BoardPicture(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &BoardPicture::changed, this, [this] { update(); });
}

void BoardPicture::paint(QPainter* painter)
{
    constexpr qsizetype FewestAcross = 4;
    const auto colorOf = [this](QChar letter) {
        return m_colors.value(QStringLiteral("rbgyp@*#").indexOf(letter)).value<QColor>();
    };
    const QStringList rows = m_board.split('/');
    const qreal pitch = width() / std::max({FewestAcross, rows.size(), rows.first().size()});
    painter->translate((width() - pitch * rows.first().size()) / 2, (height() - pitch * rows.size()) / 2);
    painter->scale(pitch, pitch);
    painter->setPen(Qt::NoPen);

    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < rows[row].size(); ++column) {
            const QChar letter = rows[row][column];
            if (letter.isUpper() || letter == '#') {
                painter->setBrush(colorOf(letter == '#' ? letter : u'*'));
                painter->drawRoundedRect(QRectF(column, row, 1, 1), 0.15, 0.15);
            }
            if (letter.isLetter() || letter == '@') {
                const qreal radius = letter == '@' ? 0.16 : 0.36;
                painter->setBrush(colorOf(letter.toLower()));
                painter->drawRoundedRect(QRectF(column + 0.14, row + 0.14, 0.72, 0.72), radius, radius);
            }
        }
    }
}

} // namespace dotcade::connect
