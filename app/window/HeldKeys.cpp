#include "HeldKeys.h"

#include <QGuiApplication>

namespace dotcade {
namespace {

bool isTyping()
{
    QInputMethodQueryEvent query(Qt::ImEnabled);
    QObject* focus = QGuiApplication::focusObject();
    return focus && QCoreApplication::sendEvent(focus, &query) && query.value(Qt::ImEnabled).toBool();
}

bool mayRepeat(const QKeyEvent& event)
{
    const int key = event.key();
    const bool moves = (key >= Qt::Key_Left && key <= Qt::Key_PageDown) || key == Qt::Key_Tab ||
                       key == Qt::Key_Backtab || key == Qt::Key_Backspace || key == Qt::Key_Delete;
    return moves ? !(event.modifiers() & Qt::AltModifier) : key < Qt::Key_Escape && isTyping();
}

} // namespace

HeldKeys::HeldKeys(const QWindow& window) : m_window(window)
{
    qApp->installEventFilter(this);
}

bool HeldKeys::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != &m_window || !event->spontaneous()) {
        return false;
    }
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        // Stay ahead of a screen reader's filter, which passes keys on without their timestamps.
        qApp->installEventFilter(this);
        // Accepting it keeps the key from the shortcuts.
        event->setAccepted(isUnwantedRepeat(*static_cast<QKeyEvent*>(event)));
        return event->isAccepted();
    case QEvent::KeyPress:
        return filterPress(*static_cast<QKeyEvent*>(event));
    case QEvent::KeyRelease:
        return filterRelease(*static_cast<QKeyEvent*>(event));
    default:
        return false;
    }
}

bool HeldKeys::isUnwantedRepeat(const QKeyEvent& press) const
{
    // X11 repeats a key as a release and a press with one timestamp. Qt notices only if the press has arrived
    // by the time that it reads the release, which on a busy machine it has not.
    const bool followsItsRelease =
        press.nativeScanCode() != 0 && m_lastRelease == std::pair(press.nativeScanCode(), press.timestamp());
    return (press.isAutoRepeat() || followsItsRelease) && !mayRepeat(press);
}

bool HeldKeys::filterPress(const QKeyEvent& press)
{
    if (isUnwantedRepeat(press)) {
        return true;
    }
    m_isSpaceDown = m_isSpaceDown || press.key() == Qt::Key_Space;
    return false;
}

bool HeldKeys::filterRelease(const QKeyEvent& release)
{
    m_lastRelease = {release.nativeScanCode(), release.timestamp()};
    // A button clicks at each release of Space.
    return release.key() == Qt::Key_Space && (release.isAutoRepeat() || !std::exchange(m_isSpaceDown, false));
}

} // namespace dotcade
