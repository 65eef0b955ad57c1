#pragma once

#include "scores/StoredRound.h"

#include <QList>
#include <QVariantList>

namespace dotcade {

class Database;

/// Results, records and rankings, as queries on an open store. Every call may throw StoreError.
///
/// A player id that the store does not know means its first player, so a round always has an owner.
class ScoreStore {
public:
    static constexpr int All = -1;

    explicit ScoreStore(Database& database) : m_database(database) {}

    /// Commits the round. False if the store already holds it.
    bool add(const StoredRound& round);

    /// Ranked rounds, best first; of equal scores the earlier.
    QList<StoredRound> top(const Table& table, int limit);
    std::optional<StoredRound> best(const Table& table, PlayerId player);
    /// Every round of the mode: `top`, then the unranked ones, then those of earlier epochs.
    QList<StoredRound> everyRound(const Table& table, int limit = All);
    Standing standing(const Table& table, const StoredRound& round);

private:
    PlayerId resolve(PlayerId player);
    QList<StoredRound> select(const QString& clauses, const QVariantList& values);

    Database& m_database;
};

} // namespace dotcade
