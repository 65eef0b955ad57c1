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

public:
    explicit BoardPicture(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QString m_board;
    QVariantList m_colors;
};

} // namespace dotcade::connect
