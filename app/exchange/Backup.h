#pragma once

#include "scores/KeptRounds.h"

#include <QStringList>

namespace dotcade {

/// All that a store holds. Players go by name here, so every player id in it is 0.
struct Backup {
    static constexpr int FormatVersion = 1;
    static constexpr qint64 MostMegabytes = 500;

    struct Kept {
        QString playerName;
        KeptRound round;
    };

    struct Attempt {
        QString playerName;
        QString challenge;
        QString game;
    };

    QStringList players;
    QList<StoredRound> rounds;
    QList<Kept> kept;
    QList<Attempt> attempts;
};

/// The JSON of docs/formats.md.
QByteArray writeBackup(const Backup& backup);
/// Throws ExchangeError with the place and the cause of the first fault.
Backup readBackup(const QByteArray& file);

/// One row for each round, without its record.
QByteArray writeRoundsCsv(const QList<StoredRound>& rounds);

} // namespace dotcade
