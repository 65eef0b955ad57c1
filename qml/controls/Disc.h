#pragma once

#include <QQuickItem>

namespace dotcade {

/// A circle as wide as the item, with a rim if it is given a width. Use it in place of a round Rectangle,
/// which the software renderer pieces together from corners that do not meet at a scale such as 125%.
class Disc : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY colorChanged)
    Q_PROPERTY(QColor rimColor MEMBER m_rimColor NOTIFY rimColorChanged)
    Q_PROPERTY(qreal rimWidth MEMBER m_rimWidth NOTIFY rimWidthChanged)

public:
    explicit Disc(QQuickItem* parent = nullptr);

signals:
    void colorChanged();
    void rimColorChanged();
    void rimWidthChanged();

protected:
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;

private:
    QImage picture(qreal scale) const;

    QColor m_color = Qt::transparent;
    QColor m_rimColor = Qt::transparent;
    qreal m_rimWidth = 0;
};

} // namespace dotcade
