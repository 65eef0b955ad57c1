#pragma once

#include <QDateTime>

namespace dotcade {

/// The local day in the player's locale, with a short month name: "Dec 25, 2026".
QString formatDate(const QDateTime& time);
/// The local time of day, without seconds.
QString formatTime(const QDateTime& time);
/// In its one or two largest units: "45 s", "12 min", "3 h 5 min".
QString formatDuration(qint64 milliseconds);

} // namespace dotcade
