#pragma once

#include "Sprite.h"

namespace dotcade {

/// A circle as wide as the item, with a rim if it is given a width. Use it in place of a round Rectangle,
/// which the software renderer pieces together from corners that do not meet at a scale such as 125%.
class Disc : public dotcade::Sprite {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY colorChanged)
    Q_PROPERTY(QColor rimColor MEMBER m_rimColor NOTIFY rimColorChanged)
    Q_PROPERTY(qreal rimWidth MEMBER m_rimWidth NOTIFY rimWidthChanged)

public:
    Disc();

signals:
    void colorChanged();
    void rimColorChanged();
    void rimWidthChanged();

protected:
    void describe(QDataStream& look) const override;
    void paint(QPainter& painter, const QRectF& area, qreal scale) const override;
    QSizeF shapeSize() const override { return {width(), width()}; }
    bool isSmooth() const override;

private:
    QColor m_color = Qt::transparent;
    QColor m_rimColor = Qt::transparent;
    qreal m_rimWidth = 0;
};

} // namespace dotcade
