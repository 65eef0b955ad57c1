#include "desktop/LatinKeys.h"

#include "host/KeyPlaces.h"

#include <qpa/qwindowsysteminterface.h>

namespace dotcade::platform {

bool LatinKeys::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto& press = *static_cast<QKeyEvent*>(event);
    const Qt::Key place = placeOf(press);
    const bool isForeign =
        press.key() > Qt::Key_ydiaeresis && QChar::script(press.key()) != QChar::Script_Latin;
    if (!isForeign || place == press.key()) {
        return false;
    }
    // With a scan code, the shortcuts would ask the layout again. The text stays, for whoever types.
    if (!QWindowSystemInterface::handleShortcutEvent(&m_window, press.timestamp(), place, press.modifiers(),
                                                     0, 0, 0, press.text())) {
        QKeyEvent latin(QEvent::KeyPress, place, press.modifiers(), press.text(), press.isAutoRepeat());
        latin.setTimestamp(press.timestamp());
        QCoreApplication::sendEvent(&m_window, &latin);
    }
    return true;
}

} // namespace dotcade::platform
