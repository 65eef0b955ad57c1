#include "host/FieldInput.h"

#include "host/KeyPlaces.h"

#include <QQuickWindow>

namespace dotcade {
namespace {

constexpr int MouseId = -1; // Touch points count from 0.
/// A finger that has been down this long is resting.
constexpr std::chrono::milliseconds RestingTime(200);

bool isPlain(const QKeyEvent& key)
{
    return !(key.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
}

} // namespace

FieldInput::FieldInput(QQuickItem* parent) : QQuickItem(parent)
{
    setAcceptedMouseButtons(Qt::LeftButton);
    setAcceptTouchEvents(true);
    setKeepMouseGrab(true);
    setKeepTouchGrab(true);
}

void FieldInput::setModel(GameModel* model)
{
    if (m_model != model) {
        cancel();
        m_model = model;
        emit modelChanged();
    }
}

bool FieldInput::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        event->setAccepted(m_model && m_model->round()->isInteractive() && isPlain(*key) &&
                           m_model->claims(placeOf(*key)));
        return true;
    }
    return QQuickItem::event(event);
}

void FieldInput::geometryChange(const QRectF& now, const QRectF& before)
{
    QQuickItem::geometryChange(now, before);
    if (!m_pointersDown.isEmpty()) {
        cancel();
    }
}

void FieldInput::mousePressEvent(QMouseEvent* event)
{
    deliverMouse(*event, QEventPoint::Pressed);
}

void FieldInput::mouseMoveEvent(QMouseEvent* event)
{
    deliverMouse(*event, QEventPoint::Updated);
}

void FieldInput::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        deliverMouse(*event, QEventPoint::Released);
    }
}

void FieldInput::mouseDoubleClickEvent(QMouseEvent* event)
{
    event->accept(); // Its press has already been delivered.
}

void FieldInput::mouseUngrabEvent()
{
    if (m_pointersDown.contains(MouseId)) {
        cancel();
    }
}

void FieldInput::touchEvent(QTouchEvent* event)
{
    if (event->type() == QEvent::TouchCancel) {
        cancel();
        return;
    }
    for (const QEventPoint& point : event->points()) {
        deliver({.id = point.id(),
                 .device = Device::Touch,
                 .position = point.position(),
                 .timestamp = event->timestamp()},
                point.state());
    }
}

void FieldInput::touchUngrabEvent()
{
    if (!m_pointersDown.isEmpty() && !m_pointersDown.contains(MouseId)) {
        cancel();
    }
}

void FieldInput::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(catchUp() && m_model->keyPress({.key = static_cast<Qt::Key>(event->key()),
                                                       .isRepeat = event->isAutoRepeat(),
                                                       .timestamp = event->timestamp(),
                                                       .place = placeOf(*event)}));
}

FieldInput::Place FieldInput::place() const
{
    return {mapRectToScene(boundingRect()), window()->screen()->orientation()};
}

bool FieldInput::catchUp()
{
    if (!m_model) {
        return false;
    }
    m_model->round()->sync();
    return m_model->round()->isInteractive() && m_model->round()->countdown() == 0;
}

void FieldInput::deliverMouse(const QMouseEvent& event, QEventPoint::State state)
{
    // Some systems follow a touch with a mouse event of their own making.
    if (event.deviceType() == QInputDevice::DeviceType::TouchScreen) {
        return;
    }
    const bool isStylus = event.pointerType() == QPointingDevice::PointerType::Pen ||
                          event.pointerType() == QPointingDevice::PointerType::Eraser;
    deliver({.id = MouseId,
             .device = isStylus ? Device::Stylus : Device::Mouse,
             .position = event.position(),
             .timestamp = event.timestamp()},
            state);
}

void FieldInput::deliver(Pointer pointer, QEventPoint::State state)
{
    pointer.position *= FieldSize / width();
    // Once the field has moved or turned under a finger, that finger is on another cell.
    if (!m_pointersDown.isEmpty() && place() != m_placeAtPress) {
        cancel();
    }
    if (state == QEventPoint::Pressed) {
        press(pointer);
    } else if (state == QEventPoint::Released) {
        if (m_pointersDown.remove(pointer.id) > 0 && catchUp()) {
            m_model->release(pointer);
        }
    } else if (state == QEventPoint::Updated && m_pointersDown.contains(pointer.id) && catchUp()) {
        m_model->move(pointer);
    }
}

void FieldInput::press(Pointer pointer)
{
    // Qt Quick delivers a finger's press twice if another finger moves in the same event.
    if (!m_model || (pointer.device == Device::Touch && m_pointersDown.contains(pointer.id))) {
        return;
    }
    const Instant now = m_model->round()->clock().source()();
    m_pointersDown.remove(pointer.id);
    pointer.othersDown = static_cast<int>(
        std::ranges::count_if(m_pointersDown, [&](Instant since) { return now - since < RestingTime; }));
    m_pointersDown[pointer.id] = now;
    m_placeAtPress = place();
    if (catchUp()) {
        m_model->press(pointer);
    }
}

void FieldInput::cancel()
{
    m_pointersDown.clear();
    if (m_model) {
        m_model->cancel();
    }
}

} // namespace dotcade
