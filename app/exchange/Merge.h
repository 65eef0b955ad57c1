#pragma once

#include "exchange/Backup.h"

#include <QCoreApplication>

namespace dotcade {

/// What an import changed.
struct Merged {
    Q_DECLARE_TR_FUNCTIONS(Merged)

public:
    int players = 0;
    int rounds = 0;
    /// Rounds that the store held in an earlier state.
    int updatedRounds = 0;
    int keptRounds = 0;
    int challengeAttempts = 0;

    bool operator==(const Merged&) const = default;
    /// In sentences for the player.
    QString describe() const;
};

Backup collectBackup(ScoreStore& store);
/// Adds what the store lacks and removes nothing. Run it in a transaction.
Merged mergeBackup(ScoreStore& store, const Backup& backup);

} // namespace dotcade
