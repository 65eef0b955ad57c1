#pragma once

#include "Sprite.h"

namespace dotcade {

/// A line or a filled outline. It stands in for Qt Quick Shapes, which has jagged edges on the GPU and, on
/// the software renderer, ignores a clip that hides it completely.
class Drawing : public dotcade::Sprite {
    Q_OBJECT
    QML_ELEMENT
    /// SVG path data with the absolute commands M, L, H, V, Q, C and Z.
    Q_PROPERTY(QString path MEMBER m_path NOTIFY changed)
    /// The item's size in the path's units.
    Q_PROPERTY(QSizeF viewBox MEMBER m_viewBox NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed)
    /// In pixels.
    Q_PROPERTY(qreal lineWidth MEMBER m_lineWidth NOTIFY changed)
    Q_PROPERTY(bool filled MEMBER m_filled NOTIFY changed)

public:
    Drawing();

signals:
    void changed();

protected:
    void describe(QDataStream& look) const override;
    void paint(QPainter& painter, const QRectF& area, qreal scale) const override;

private:
    QString m_path;
    QSizeF m_viewBox{1, 1};
    QColor m_color;
    qreal m_lineWidth = 2;
    bool m_filled = false;
};

} // namespace dotcade
