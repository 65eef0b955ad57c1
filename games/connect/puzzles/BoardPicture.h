#pragma once

#include <QQuickPaintedItem>

namespace dotcade::connect {

/// Draws a small picture of a board. The map shows over a hundred, so each is one item and not one for each
/// dot.
class BoardPicture : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString board MEMBER m_board NOTIFY changed)
    /// These are the five dots' colours, and then those of an anchor, of ice and of a gap.
    Q_PROPERTY(QVariantList colors MEMBER m_colors NOTIFY changed)
    Q_PROPERTY(QList<QRectF> anchorPlaces READ anchorPlaces NOTIFY placesChanged)

public:
    explicit BoardPicture(QQuickItem* parent = nullptr);

    QList<QRectF> anchorPlaces() const;
    void paint(QPainter* painter) override;

signals:
    void changed();
    void placesChanged();

private:
    /// Gives each cell's letter and its square on the item.
    QList<std::pair<QChar, QRectF>> cells() const;

    QString m_board;
    QVariantList m_colors;
};

} // namespace dotcade::connect
