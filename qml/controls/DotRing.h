#pragma once

#include <QQuickPaintedItem>

namespace dotcade {

/// Equal dots, evenly spaced around the item's centre. Making a Rectangle for each would cost a loop's
/// bursts a frame.
class DotRing : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int count MEMBER m_count NOTIFY changed)
    /// From the centre to each dot's centre.
    Q_PROPERTY(qreal reach MEMBER m_reach NOTIFY changed)
    Q_PROPERTY(qreal dotSize MEMBER m_dotSize NOTIFY changed)
    /// Where the first dot lies, as a share of the angle between two.
    Q_PROPERTY(qreal turn MEMBER m_turn NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed)

public:
    explicit DotRing(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    int m_count = 0;
    qreal m_reach = 0;
    qreal m_dotSize = 0;
    qreal m_turn = 0;
    QColor m_color;
};

} // namespace dotcade
