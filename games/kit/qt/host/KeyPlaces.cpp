#include "host/KeyPlaces.h"

#include <private/qkeymapper_p.h>

namespace dotcade {
namespace {

/// X11, Wayland and libinput all number the keys in this way, row after row.
#ifdef Q_OS_LINUX
constexpr QLatin1StringView Places("QWERTYUIOP    ASDFGHJKL     ZXCVBNM");
#else
constexpr QLatin1StringView Places;
#endif
constexpr quint32 FirstCode = 24;

} // namespace

Qt::Key placeOf(const QKeyEvent& event)
{
    const quint32 index = event.nativeScanCode() - FirstCode;
    const bool isLetter = index < Places.size() && Places[index] != ' ';
    return static_cast<Qt::Key>(isLetter ? Places[index].unicode() : event.key());
}

QString letterAt(Qt::Key place)
{
    const QChar own(static_cast<char16_t>(place));
    const qsizetype index = Places.indexOf(own);
    const quint32 code = index < 0 ? 0 : FirstCode + index;
    QKeyEvent probe(QEvent::KeyPress, place, {}, code, 0, 0);
    // No public call asks the layout. This one gives `int` before Qt 6.7.
    const auto keys = QKeyMapper::possibleKeys(&probe);
#if QT_VERSION < QT_VERSION_CHECK(6, 7, 0)
    const Qt::Key key = QKeyCombination::fromCombined(keys.value(0)).key();
#else
    const Qt::Key key = keys.value(0).key();
#endif
    const bool isLatin = key < Qt::Key_Escape && QChar::script(key) == QChar::Script_Latin;
    return isLatin ? QChar(static_cast<char16_t>(key)) : own;
}

} // namespace dotcade
