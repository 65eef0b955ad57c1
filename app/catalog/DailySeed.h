#pragma once

#include "core/Random.h"

#include <QCryptographicHash>
#include <QDate>
#include <QtEndian>

namespace dotcade {

/// The same on every machine. Changing it would give players on two versions different rounds.
inline Seed dailySeed(QDate day, const QString& game)
{
    const QByteArray text = (day.toString(Qt::ISODate) + ' ' + game).toUtf8();
    return qFromBigEndian<quint32>(QCryptographicHash::hash(text, QCryptographicHash::Sha256).constData());
}

/// Stands for the game in the seed of its level of the day, and in the note that a player has solved that.
inline QString dailyLevelKey(const QString& game)
{
    return game + "-level";
}

} // namespace dotcade
