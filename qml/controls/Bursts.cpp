#include "Bursts.h"

#include <QPainter>
#include <QQuickPaintedItem>
#include <QRandomGenerator>
#include <QVariantAnimation>

#include <cmath>

namespace dotcade {
namespace {

/// A ring of particles that widens as they shrink, and then deletes itself.
class Burst : public QQuickPaintedItem {
public:
    Burst(QQuickItem* parent, qreal radius, const QColor& color, int particles)
        : QQuickPaintedItem(parent), m_radius(radius), m_color(color), m_particles(particles)
    {
        const qreal side = 2 * std::ceil(reachAt(1) + 1);
        setSize({side, side});
        setAntialiasing(true);
        m_progress.setStartValue(0.0);
        m_progress.setEndValue(1.0);
        m_progress.setDuration(250);
        m_progress.setEasingCurve(QEasingCurve::OutQuad);
        connect(&m_progress, &QVariantAnimation::valueChanged, this, [this] { update(); });
        connect(&m_progress, &QVariantAnimation::finished, this, &QObject::deleteLater);
        m_progress.start();
    }

    void paint(QPainter* painter) override
    {
        const qreal progress = m_progress.currentValue().toReal();
        const qreal size = std::max(3.0, m_radius * 0.225) * (1 - progress * progress);
        painter->setPen(Qt::NoPen);
        painter->setBrush(m_color);
        for (int index = 0; index < m_particles; ++index) {
            const qreal degrees = 360 * (index + m_turn) / m_particles;
            const QPointF offset = QLineF::fromPolar(reachAt(progress), degrees).p2();
            painter->drawEllipse(boundingRect().center() + offset, size, size);
        }
    }

private:
    qreal reachAt(qreal progress) const { return std::lerp(m_radius * 0.6, m_radius * 1.3 + 16, progress); }

    qreal m_radius;
    QColor m_color;
    int m_particles;
    qreal m_turn = QRandomGenerator::global()->generateDouble();
    QVariantAnimation m_progress;
};

} // namespace

void Bursts::add(QPointF centre, qreal radius, const QColor& color, int particles)
{
    auto* burst = new Burst(this, radius, color, particles);
    burst->setPosition((centre - burst->boundingRect().center()).toPoint());
}

} // namespace dotcade
