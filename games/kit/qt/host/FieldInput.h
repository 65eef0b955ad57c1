#pragma once

#include "host/GameModel.h"

#include <QPointer>
#include <QQuickItem>

namespace dotcade {

/// This is the one path from mouse, finger, stylus and keyboard to a model. It is C++ because QML's events
/// have no timestamps.
class FieldInput : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(dotcade::GameModel* model READ model WRITE setModel NOTIFY modelChanged)

public:
    explicit FieldInput(QQuickItem* parent = nullptr);

    GameModel* model() const { return m_model; }
    void setModel(GameModel* model);

signals:
    void modelChanged();

protected:
    bool event(QEvent* event) override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void touchEvent(QTouchEvent* event) override;
    void touchUngrabEvent() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Says where the field lies under the player's hand.
    using Place = std::pair<QRectF, Qt::ScreenOrientation>;

    Place place() const;
    bool catchUp();
    void deliverMouse(const QMouseEvent& event, QEventPoint::State state);
    void deliver(Pointer pointer, QEventPoint::State state);
    void press(Pointer pointer);
    void cancel();

    QPointer<GameModel> m_model;
    /// Notes when each pointer went down, by its id.
    QMap<int, Instant> m_pointersDown;
    Place m_placeAtPress;
};

} // namespace dotcade
