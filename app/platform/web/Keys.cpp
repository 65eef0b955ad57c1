#include "web/Keys.h"

#include "host/KeyPlaces.h"
#include "web/Bridge.h"

#include <qpa/qwindowsysteminterface.h>

namespace dotcade::platform {

namespace {

/// Returns the letter that a US keyboard has in the place of a code such as "KeyD", or else 0.
quint32 placeOfCode(const QString& code)
{
    return code.startsWith("Key") ? code.back().unicode() : 0;
}

Qt::Key keyOf(const QString& name, quint32 place, bool isShifted)
{
    static const QHash<QString, Qt::Key> named = {
        {"ArrowDown", Qt::Key_Down}, {"ArrowLeft", Qt::Key_Left},      {"ArrowRight", Qt::Key_Right},
        {"ArrowUp", Qt::Key_Up},     {"Backspace", Qt::Key_Backspace}, {"Delete", Qt::Key_Delete},
        {"End", Qt::Key_End},        {"Enter", Qt::Key_Return},        {"Escape", Qt::Key_Escape},
        {"F1", Qt::Key_F1},          {"Home", Qt::Key_Home},           {"PageDown", Qt::Key_PageDown},
        {"PageUp", Qt::Key_PageUp}};
    if (name == "Tab") {
        return isShifted ? Qt::Key_Backtab : Qt::Key_Tab;
    }
    // Under a layout without Latin letters, a letter's key is where a US keyboard has it.
    if (place != 0 && (name.size() != 1 || name[0].script() > QChar::Script_Latin)) {
        return static_cast<Qt::Key>(place);
    }
    return name.size() == 1 ? static_cast<Qt::Key>(name[0].toUpper().unicode())
                            : named.value(name, Qt::Key_unknown);
}

bool sendKey(QWindow& window, const QJsonObject& event)
{
    const QString name = event["key"].toString();
    const quint32 place = placeOfCode(event["code"].toString());
    const Qt::Key key = keyOf(name, place, event["shift"].toBool());
    Qt::KeyboardModifiers modifiers;
    modifiers.setFlag(Qt::ShiftModifier, event["shift"].toBool());
    modifiers.setFlag(Qt::ControlModifier, event["control"].toBool());
    modifiers.setFlag(Qt::AltModifier, event["alt"].toBool());
    return key != Qt::Key_unknown &&
           QWindowSystemInterface::handleExtendedKeyEvent(
               &window, event["time"].toInteger(),
               event["isDown"].toBool() ? QEvent::KeyPress : QEvent::KeyRelease, key, modifiers, place, 0, 0,
               name.size() == 1 ? name : QString(), event["repeat"].toBool());
}

Qt::Key placeOfKey(const QKeyEvent& event)
{
    return static_cast<Qt::Key>(event.nativeScanCode() != 0 ? event.nativeScanCode() : event.key());
}

Qt::Key keyInPlace(Qt::Key place)
{
    const QString letter =
        bridge::call("letterAt", QString("Key") + QChar(static_cast<char16_t>(place))).toString();
    return letter.size() == 1 ? static_cast<Qt::Key>(letter[0].toUpper().unicode()) : place;
}

} // namespace

void takeKeys(QWindow& window)
{
    setKeyboard({.placeOf = placeOfKey, .keyAt = keyInPlace});
    bridge::claim("key", [&window](const QJsonObject& event) { return sendKey(window, event); });
}

} // namespace dotcade::platform
