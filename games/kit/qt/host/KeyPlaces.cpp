#include "host/KeyPlaces.h"

namespace dotcade {
namespace {

constinit Keyboard keyboardInUse{
    .placeOf = [](const QKeyEvent& event) { return static_cast<Qt::Key>(event.key()); },
    .keyAt = [](Qt::Key place) { return place; }};

} // namespace

Qt::Key placeOf(const QKeyEvent& event)
{
    return keyboardInUse.placeOf(event);
}

QString letterAt(Qt::Key place)
{
    const Qt::Key key = keyboardInUse.keyAt(place);
    const bool isLatin = key < Qt::Key_Escape && QChar::script(key) == QChar::Script_Latin;
    return QChar(static_cast<char16_t>(isLatin ? key : place));
}

void setKeyboard(Keyboard keyboard)
{
    keyboardInUse = keyboard;
}

} // namespace dotcade
