#pragma once

#include <QDateTime>

namespace dotcade {

/// The local day in the player's locale, with a short month name: "Dec 25, 2026".
QString formatDate(const QDateTime& time);

} // namespace dotcade
