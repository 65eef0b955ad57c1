#pragma once

#include <QPainterPath>
#include <QQuickPaintedItem>

namespace dotcade {

/// Centred lines of bold text that are painted once, and are then cheap to move, scale and fade. Use it in
/// place of a Text with a layer, which the software renderer cuts off on a scaled screen.
class Lettering : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString text MEMBER m_text NOTIFY shapeChanged)
    /// This is the font's size in pixels.
    Q_PROPERTY(qreal size MEMBER m_size NOTIFY shapeChanged)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY colorChanged)

public:
    explicit Lettering(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

signals:
    void shapeChanged();
    void colorChanged();

private:
    void trace();

    QString m_text;
    qreal m_size = 0;
    QColor m_color = Qt::black;
    /// The letters lie around x = 0.
    QPainterPath m_letters;
};

} // namespace dotcade
