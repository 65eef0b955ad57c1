#pragma once

#include <QQuickItem>

namespace dotcade {

/// Particles that fly from cleared dots. They are painted, because making a QML item for each would cost a
/// loop's release a frame.
class Bursts : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT

public:
    using QQuickItem::QQuickItem;

    /// For a dot of this centre and radius, in pixels.
    Q_INVOKABLE void add(QPointF centre, qreal radius, const QColor& color, int particles);
};

} // namespace dotcade
