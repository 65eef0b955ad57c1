#pragma once

#include <QJsonObject>
#include <QPointingDevice>
#include <QWindow>
#include <qpa/qwindowsysteminterface.h>

namespace dotcade::platform {

/// Hands the page's fingers, mouse and pen to the window, with their events' own times.
class Pointers : public QObject {
public:
    explicit Pointers(QWindow& window);

private:
    void takeTouch(const QJsonObject& event);
    void takeMouse(const QJsonObject& event);
    void takeWheel(const QJsonObject& event);

    QWindow& m_window;
    QPointingDevice m_screen{"touchscreen",
                             11,
                             QInputDevice::DeviceType::TouchScreen,
                             QPointingDevice::PointerType::Finger,
                             QInputDevice::Capability::Position,
                             10,
                             0};
    QPointingDevice m_pen{"pen",
                          12,
                          QInputDevice::DeviceType::Stylus,
                          QPointingDevice::PointerType::Pen,
                          QInputDevice::Capability::Position,
                          1,
                          1};
    /// The keys are the browser's ids.
    QMap<qint64, QWindowSystemInterface::TouchPoint> m_fingers;
    int m_lastFinger = 0;
    Qt::MouseButtons m_buttons;
};

} // namespace dotcade::platform
