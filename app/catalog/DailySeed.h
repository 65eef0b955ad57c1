#pragma once

#include "core/Random.h"

#include <QCryptographicHash>
#include <QDate>
#include <QtEndian>

namespace dotcade {

/// The seed is the same on every machine. Changing it would give players on two versions different rounds.
inline Seed dailySeed(QDate day, const QString& game)
{
    const QByteArray text = (day.toString(Qt::ISODate) + ' ' + game).toUtf8();
    return qFromBigEndian<quint32>(QCryptographicHash::hash(text, QCryptographicHash::Sha256).constData());
}

/// From this seed a game makes its level of the day.
inline Seed dailyLevelSeed(QDate day, const QString& game)
{
    return dailySeed(day, game + "-level");
}

/// Somewhere on Earth the date is up to this many days ahead of the player's.
inline constexpr int MostDaysAhead = 2;

/// The recent or coming day whose challenge has this seed, or else an invalid date. A friend further east
/// already has tomorrow's round, and an attempt from an earlier day may still be unfinished.
inline QDate dayOfSeed(Seed seed, const QString& game, QDate today)
{
    for (QDate day = today.addDays(MostDaysAhead); day >= today.addYears(-1); day = day.addDays(-1)) {
        if (dailySeed(day, game) == seed) {
            return day;
        }
    }
    return {};
}

inline QDate dayOfLevelSeed(Seed seed, const QString& game, QDate today)
{
    return dayOfSeed(seed, game + "-level", today);
}

} // namespace dotcade
