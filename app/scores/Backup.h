#pragma once

#include "StoredRound.h"

#include <QCoreApplication>

namespace dotcade {

class ScoreStore;

/// A backup has all that a store holds.
struct Backup {
    /// Reads the store at one moment. Throws StoreError.
    static Backup of(ScoreStore& store);

    QStringList players;
    QList<StoredRound> rounds;
    QList<KeptRound> kept;
    QList<Attempt> attempts;
    QList<Design> designs;
    QList<Win> wins;
};

/// Counts what an import changed.
struct Imported {
    Q_DECLARE_TR_FUNCTIONS(Imported)

public:
    int players = 0;
    int rounds = 0;
    /// Rounds that the store held in an earlier state.
    int updatedRounds = 0;
    int keptRounds = 0;
    int challengeAttempts = 0;
    /// Those of `rounds` that came in unranked, because the store had a ranked play of the same round.
    int secondAttempts = 0;
    int designs = 0;
    int wins = 0;

    bool operator==(const Imported&) const = default;
    /// Puts it in sentences for the player.
    QString describe() const;
};

} // namespace dotcade
