#include "Sprite.h"

#include <QCache>
#include <QPainter>
#include <QQuickWindow>
#include <QSGImageNode>

namespace dotcade {
namespace {

/// Rounding to the screen's pixels may cut off this much of a shape.
constexpr int Margin = 2;

/// Shows a texture, and keeps it alive once the window has forgotten it.
struct SpriteNode : QSGNode {
    std::shared_ptr<QSGTexture> texture;
};

} // namespace

/// Remembers the textures that a window's sprites have shown last, by their look.
class Sprite::Textures : public QObject {
public:
    static Textures& of(QQuickWindow& window)
    {
        const QString name = QStringLiteral("spriteTextures");
        if (auto* known = window.findChild<QObject*>(name, Qt::FindDirectChildrenOnly)) {
            return *static_cast<Textures*>(known);
        }
        auto* textures = new Textures;
        textures->setObjectName(name);
        textures->setParent(&window);
        connect(
            &window, &QQuickWindow::sceneGraphInvalidated, textures, [textures] { textures->byLook.clear(); },
            Qt::DirectConnection);
        return *textures;
    }

    /// The cost is the area in an item's pixels, so that a sharp screen remembers as many.
    QCache<QByteArray, std::shared_ptr<QSGTexture>> byLook{200'000};
};

Sprite::Sprite()
{
    setFlag(ItemHasContents);
}

QSGNode* Sprite::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/)
{
    delete old;
    const qreal scale = window()->effectiveDevicePixelRatio();
    auto* node = new SpriteNode;
    node->texture = texture(scale);
    const QSize pixels = node->texture->textureSize();
    QRectF area({}, QSizeF(pixels) / scale);
    area.moveCenter(QRectF({}, shapeSize()).center());

    QSGImageNode* image = window()->createImageNode();
    image->setTexture(node->texture.get());
    image->setSourceRect(QRect({}, pixels));
    image->setRect(area);
    image->setFiltering(isSmooth() ? QSGTexture::Linear : QSGTexture::Nearest);
    node->appendChildNode(image);
    return node;
}

void Sprite::geometryChange(const QRectF& now, const QRectF& before)
{
    QQuickItem::geometryChange(now, before);
    if (now.size() != before.size()) {
        update();
    }
}

void Sprite::itemChange(ItemChange change, const ItemChangeData& data)
{
    QQuickItem::itemChange(change, data);
    if (change == ItemDevicePixelRatioHasChanged) {
        update();
    } else if (change == ItemSceneChange && data.window) {
        m_textures = &Textures::of(*data.window); // The render thread may not give the window a child.
    }
}

std::shared_ptr<QSGTexture> Sprite::texture(qreal scale) const
{
    const QSizeF size = shapeSize().expandedTo({0, 0});
    const QRect area({Margin, Margin}, (size * scale).toSize());
    QByteArray look;
    QDataStream stream(&look, QIODevice::WriteOnly);
    stream << area << scale;
    describe(stream);
    if (const auto* known = m_textures->byLook.object(look)) {
        return *known;
    }

    QImage image(area.size().grownBy({Margin, Margin, Margin, Margin}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter, area, scale);
    painter.end();
    std::shared_ptr<QSGTexture> made(
        window()->createTextureFromImage(image, QQuickWindow::TextureCanUseAtlas));
    m_textures->byLook.insert(look, new std::shared_ptr(made),
                              qRound((size.width() + Margin) * (size.height() + Margin)));
    return made;
}

} // namespace dotcade
