#include "StrayPresses.h"

#include <QGuiApplication>
#include <QLineF>
#include <QQuickWindow>

namespace dotcade {
namespace {

/// A finger may land this far from its first tap, which is less than the size of a control.
constexpr qreal DoubleDistance = 32;

void collectControls(QQuickItem& item, QPointF place, QList<QPointer<QQuickItem>>& found)
{
    if (!item.isVisible() || !item.isEnabled()) {
        return;
    }
    // Every text takes presses for the sake of links, even the points that float over a field.
    if (item.acceptedMouseButtons().testFlag(Qt::LeftButton) && !item.inherits("QQuickText") &&
        item.contains(item.mapFromScene(place))) {
        found.append(&item);
    }
    for (QQuickItem* child : item.childItems()) {
        collectControls(*child, place, found);
    }
}

} // namespace

StrayPresses::StrayPresses(QQuickWindow& window, TimeSource time, std::function<bool()> ignoresPresses)
    : m_window(window), m_time(std::move(time)), m_ignoresPresses(std::move(ignoresPresses))
{
    // A filter on the window would miss the presses that an open dialog takes with its own.
    qApp->installEventFilter(this);
}

void StrayPresses::distrustButtons()
{
    if (m_last) {
        m_last->controls.removeIf(
            [](const QQuickItem* control) { return control && control->inherits("QQuickAbstractButton"); });
    }
}

bool StrayPresses::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != &m_window) {
        return false;
    }
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
        return static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton &&
               filterPointer(*static_cast<QPointerEvent*>(event));
    case QEvent::MouseButtonDblClick:
        return m_wasDropped; // It follows a press of its own.
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::TouchEnd:
        return filterPointer(*static_cast<QPointerEvent*>(event));
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return filterKey(*static_cast<QKeyEvent*>(event));
    default:
        return false;
    }
}

bool StrayPresses::filterPointer(const QPointerEvent& event)
{
    return std::ranges::any_of(event.points(), std::bind_front(&StrayPresses::filterPoint, this));
}

bool StrayPresses::filterPoint(const QEventPoint& point)
{
    if (point.state() == QEventPoint::Released && !m_wasDropped && m_last && m_last->key == 0 &&
        m_last->pointer == point.id()) {
        restartTime();
    }
    return point.state() == QEventPoint::Pressed &&
           !admit({.pointer = point.id(), .place = point.scenePosition()});
}

bool StrayPresses::filterKey(const QKeyEvent& event)
{
    const int key = event.key();
    const bool isSpace = key == Qt::Key_Space;
    if (event.type() == QEvent::KeyRelease) {
        if (!m_wasDropped && m_last && m_last->key == key) {
            restartTime();
        }
        return isSpace && m_spaceTarget != m_window.activeFocusItem();
    }
    if (!isSpace && key != Qt::Key_Return && key != Qt::Key_Enter) {
        m_last.reset(); // Whoever has moved on with another key means the next press.
        return false;
    }
    const bool admitted = admit({.key = key});
    if (isSpace) {
        m_spaceTarget = admitted ? m_window.activeFocusItem() : nullptr;
    }
    return !admitted;
}

bool StrayPresses::admit(Press press)
{
    m_wasDropped = m_ignoresPresses() || isStrayDouble(press);
    if (!m_wasDropped) {
        press.controls = controlsFor(press);
        m_last = std::move(press);
        restartTime();
    }
    return !m_wasDropped;
}

bool StrayPresses::isStrayDouble(const Press& press) const
{
    return m_last && m_last->key == press.key &&
           QLineF(m_last->place, press.place).length() <= DoubleDistance &&
           (!m_last->settledAt || m_time() - *m_last->settledAt < DoubleTime) &&
           controlsFor(*m_last) != m_last->controls;
}

StrayPresses::Controls StrayPresses::controlsFor(const Press& press) const
{
    if (press.key != 0) {
        return {m_window.activeFocusItem()};
    }
    Controls found;
    collectControls(*m_window.contentItem(), press.place, found);
    return found;
}

/// The time counts from after the event, because a double waits in the queue while a slow screen opens.
void StrayPresses::restartTime()
{
    m_last->settledAt.reset();
    const auto settle = [this] {
        if (m_last) {
            m_last->settledAt = m_time();
        }
    };
    QMetaObject::invokeMethod(this, settle, Qt::QueuedConnection);
}

} // namespace dotcade
