#pragma once

#include "scores/StoredRound.h"

#include <QList>
#include <QVariantList>

class QSqlQuery;

namespace dotcade {

class Database;

/// Results, records and rankings, as queries on an open store. Every call may throw StoreError.
///
/// A player id that the store does not know means its first player, so a round always has an owner.
class ScoreStore {
public:
    static constexpr int All = -1;

    explicit ScoreStore(Database& database) : m_database(database) {}

    /// For the queries that live beside this class.
    Database& database() { return m_database; }
    PlayerId resolve(PlayerId player);
    /// The rounds that follow `WHERE` in these SQL clauses.
    QList<StoredRound> select(const QString& clauses, const QVariantList& values);

    /// From the columns that `select` asks for.
    static StoredRound roundIn(const QSqlQuery& row);

    /// Commits the round. One that the store already holds is replaced only by a later state of itself, as
    /// when an endless round was continued. False if nothing changed.
    bool add(const StoredRound& round);
    /// Also drops it as a kept round. False if there was none.
    bool remove(const QString& uid);
    std::optional<StoredRound> find(const QString& uid);

    /// Ranked rounds, best first; of equal scores the earlier.
    QList<StoredRound> top(const Table& table, int limit);
    std::optional<StoredRound> best(const Table& table, PlayerId player);
    /// Every round of the mode: `top`, then the unranked ones, the challenges and earlier epochs.
    QList<StoredRound> everyRound(const Table& table, int limit = All);
    /// The ranked rounds that the same player had played before this one, newest first.
    QList<StoredRound> before(const StoredRound& round, const Table& table, int limit);
    Standing standing(const Table& table, const StoredRound& round);

private:
    Database& m_database;
};

} // namespace dotcade
