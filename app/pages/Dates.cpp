#include "Dates.h"

#include <QCoreApplication>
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

QString formatTime(const QDateTime& time)
{
    static const QRegularExpression seconds("[:.]ss");
    const QLocale locale;
    return locale.toString(time.toLocalTime().time(),
                           locale.timeFormat(QLocale::ShortFormat).remove(seconds));
}

QString formatDuration(qint64 milliseconds)
{
    const qint64 minutes = milliseconds / 60'000;
    if (minutes == 0) {
        return QCoreApplication::translate("Dates", "%L1 s").arg(milliseconds / 1000);
    }
    if (minutes < 60) {
        return QCoreApplication::translate("Dates", "%L1 min").arg(minutes);
    }
    return QCoreApplication::translate("Dates", "%L1 h %L2 min").arg(minutes / 60).arg(minutes % 60);
}

} // namespace dotcade
