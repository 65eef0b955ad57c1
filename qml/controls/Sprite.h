#pragma once

#include <QQuickItem>

class QPainter;
class QSGTexture;

namespace dotcade {

/// A shape that is painted and uploaded once for all items that look alike. Both are slow on a phone, and a
/// wave brings many equal dots in one frame. Unlike painted items, sprites share an atlas and are drawn in
/// one batch.
class Sprite : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS

public:
    Sprite();

protected:
    /// Writes all that `paint` depends on.
    virtual void describe(QDataStream& look) const = 0;
    /// `area` is in the screen's pixels, of which `scale` make one of the item's.
    virtual void paint(QPainter& painter, const QRectF& area, qreal scale) const = 0;
    /// The shape fills this much of the item, from its top left corner.
    virtual QSizeF shapeSize() const { return size(); }
    virtual bool isSmooth() const { return true; }

    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;

private:
    class Textures;

    std::shared_ptr<QSGTexture> texture(qreal scale) const;

    Textures* m_textures = nullptr;
};

} // namespace dotcade
