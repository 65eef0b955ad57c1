#include "pages/Dates.h"

#include <QLocale>
#include <QRegularExpression>

namespace dotcade {

QString formatDate(const QDateTime& time)
{
    // Qt has no medium format, so this shortens the long one.
    static const QRegularExpression weekday("^dddd[ ,]*|[ ,]*dddd");
    const QLocale locale;
    return locale.toString(time.toLocalTime().date(),
                           locale.dateFormat(QLocale::LongFormat).remove(weekday).replace("MMMM", "MMM"));
}

} // namespace dotcade
