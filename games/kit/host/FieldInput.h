#pragma once

#include "host/GameModel.h"

#include <QPointer>
#include <QQuickItem>

namespace dotcade {

/// The one path from mouse, finger, stylus and keyboard to a model. It is C++ because QML's events have no
/// timestamps.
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
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void touchEvent(QTouchEvent* event) override;
    void touchUngrabEvent() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool catchUp();
    void deliverMouse(const QMouseEvent& event, QEventPoint::State state);
    void deliver(Pointer pointer, QEventPoint::State state);
    void cancel();

    QPointer<GameModel> m_model;
    QList<int> m_pointersDown;
};

} // namespace dotcade
