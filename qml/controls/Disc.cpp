#include "Disc.h"

#include <QPainter>
#include <QQuickWindow>
#include <QSGImageNode>

namespace dotcade {

Disc::Disc(QQuickItem* parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    for (const auto changed : {&Disc::colorChanged, &Disc::rimColorChanged, &Disc::rimWidthChanged}) {
        connect(this, changed, this, &QQuickItem::update);
    }
    connect(this, &QQuickItem::widthChanged, this, [this] {
        setImplicitHeight(width());
        update();
    });
}

QSGNode* Disc::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/)
{
    delete old;
    const qreal scale = window()->effectiveDevicePixelRatio();
    const QImage image = picture(scale);
    const qreal side = image.width() / scale;
    const bool isSoftware = window()->rendererInterface()->graphicsApi() == QSGRendererInterface::Software;

    QSGImageNode* node = window()->createImageNode();
    node->setTexture(window()->createTextureFromImage(image, QQuickWindow::TextureCanUseAtlas));
    node->setOwnsTexture(true);
    node->setSourceRect(image.rect());
    node->setRect((width() - side) / 2, (width() - side) / 2, side, side);
    node->setFiltering(isSoftware ? QSGTexture::Nearest : QSGTexture::Linear);
    return node;
}

void Disc::itemChange(ItemChange change, const ItemChangeData& data)
{
    QQuickItem::itemChange(change, data);
    if (change == ItemDevicePixelRatioHasChanged) {
        update();
    }
}

QImage Disc::picture(qreal scale) const
{
    // Rounding to the screen's pixels may cut off this much.
    constexpr int Margin = 2;
    const int diameter = qRound(std::max(0.0, width()) * scale);
    QImage image(QSize(diameter, diameter).grownBy({Margin, Margin, Margin, Margin}),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal rim = m_rimWidth * scale;
    painter.setPen(rim > 0 ? QPen(m_rimColor, rim) : QPen(Qt::NoPen));
    painter.setBrush(m_color);
    painter.drawEllipse(QRectF(image.rect()).center(), (diameter - rim) / 2, (diameter - rim) / 2);
    return image;
}

} // namespace dotcade
