#include "web/Pointers.h"

#include "web/Bridge.h"

namespace dotcade::platform {

namespace {

QPointF positionOf(const QJsonObject& event)
{
    return {event["x"].toDouble(), event["y"].toDouble()};
}

} // namespace

Pointers::Pointers(QWindow& window) : QObject(&window), m_window(window)
{
    QWindowSystemInterface::registerInputDevice(&m_screen);
    QWindowSystemInterface::registerInputDevice(&m_pen);
    bridge::listen("touch", std::bind_front(&Pointers::takeTouch, this));
    bridge::listen("mouse", std::bind_front(&Pointers::takeMouse, this));
    bridge::listen("wheel", std::bind_front(&Pointers::takeWheel, this));
}

void Pointers::takeTouch(const QJsonObject& event)
{
    const QString type = event["type"].toString();
    const qint64 id = event["id"].toInteger();
    const ulong time = event["time"].toInteger();
    if (type == "pointerdown") {
        m_fingers[id].id = ++m_lastFinger;
    } else if (!m_fingers.contains(id)) {
        return;
    } else if (type == "pointercancel") {
        // Qt can only cancel all of them.
        m_fingers.clear();
        QWindowSystemInterface::handleTouchCancelEvent(&m_window, time, &m_screen);
        return;
    }

    for (QWindowSystemInterface::TouchPoint& other : m_fingers) {
        other.state = QEventPoint::Stationary;
    }
    QWindowSystemInterface::TouchPoint& finger = m_fingers[id];
    finger.state = type == "pointerdown" ? QEventPoint::Pressed
                   : type == "pointerup" ? QEventPoint::Released
                                         : QEventPoint::Updated;
    finger.area = {0, 0, 8, 8};
    finger.area.moveCenter(m_window.mapToGlobal(positionOf(event)));
    const QList points = m_fingers.values();
    if (finger.state == QEventPoint::Released) {
        m_fingers.remove(id);
    }
    QWindowSystemInterface::handleTouchEvent(&m_window, time, &m_screen, points);
}

/// A browser reports a second button as a move, so presses are told from the buttons that are down.
void Pointers::takeMouse(const QJsonObject& event)
{
    if (event["type"] == "pointerleave") {
        QWindowSystemInterface::handleLeaveEvent(&m_window);
        return;
    }
    const QPointF position = positionOf(event);
    const auto send = [&](QEvent::Type type, Qt::MouseButton button) {
        QWindowSystemInterface::handleMouseEvent(
            &m_window, event["time"].toInteger(),
            event["isPen"].toBool() ? &m_pen : QPointingDevice::primaryPointingDevice(), position,
            m_window.mapToGlobal(position), m_buttons, button, type);
    };
    // The browser gives these buttons the same bits, and keeps Back for itself.
    const auto down = Qt::MouseButtons::fromInt(event["buttons"].toInt());
    const Qt::MouseButtons before = m_buttons;
    for (const Qt::MouseButton button : {Qt::LeftButton, Qt::RightButton, Qt::MiddleButton}) {
        if (down.testFlag(button) != m_buttons.testFlag(button)) {
            m_buttons ^= button;
            send(down.testFlag(button) ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease, button);
        }
    }
    if (m_buttons == before) {
        send(QEvent::MouseMove, Qt::NoButton);
    }
}

void Pointers::takeWheel(const QJsonObject& event)
{
    const QPointF position = positionOf(event);
    const QPoint distance(0, -qRound(event["pixels"].toDouble()));
    QWindowSystemInterface::handleWheelEvent(&m_window, event["time"].toInteger(), position,
                                             m_window.mapToGlobal(position), distance, distance);
}

} // namespace dotcade::platform
