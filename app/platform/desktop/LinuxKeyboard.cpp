#include "desktop/LinuxKeyboard.h"

#include <private/qkeymapper_p.h>

namespace dotcade::platform {
namespace {

/// The scan codes run along the rows.
constexpr QLatin1StringView Places("QWERTYUIOP    ASDFGHJKL     ZXCVBNM");
constexpr quint32 FirstCode = 24;

Qt::Key placeOfScanCode(const QKeyEvent& event)
{
    const quint32 index = event.nativeScanCode() - FirstCode;
    const bool isLetter = index < Places.size() && Places[index] != ' ';
    return static_cast<Qt::Key>(isLetter ? Places[index].unicode() : event.key());
}

Qt::Key keyInLayout(Qt::Key place)
{
    const qsizetype index = Places.indexOf(QChar(static_cast<char16_t>(place)));
    const quint32 code = index < 0 ? 0 : FirstCode + index;
    QKeyEvent probe(QEvent::KeyPress, place, {}, code, 0, 0);
    // No public call asks the layout. This one gives `int` before Qt 6.7.
    const auto keys = QKeyMapper::possibleKeys(&probe);
#if QT_VERSION < QT_VERSION_CHECK(6, 7, 0)
    return QKeyCombination::fromCombined(keys.value(0)).key();
#else
    return keys.value(0).key();
#endif
}

} // namespace

Keyboard linuxKeyboard()
{
    return {.placeOf = placeOfScanCode, .keyAt = keyInLayout};
}

} // namespace dotcade::platform
