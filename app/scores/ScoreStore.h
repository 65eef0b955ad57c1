#pragma once

#include "StoredRound.h"

#include <QList>
#include <QVariantList>

namespace dotcade {

class Database;

/// Finds results, records and rankings in an open store. Every call may throw StoreError. To change a round,
/// use RoundKeeper.
///
/// A player id that the store does not know means its first player. RoundKeeper refuses a removed player's
/// round before it gets that far.
class ScoreStore {
public:
    static constexpr int All = -1;

    explicit ScoreStore(Database& database) : m_database(database) {}

    /// The queries beside this class use it. No SQL is written outside scores/.
    Database& database() { return m_database; }
    PlayerId resolve(PlayerId player);
    /// Selects rounds by the SQL clauses that follow `WHERE`.
    QList<StoredRound> select(const QString& clauses, const QVariantList& values);

    std::optional<StoredRound> find(const QString& uid);

    /// Ranked rounds, best first; of equal scores the earlier.
    QList<StoredRound> top(const Table& table, int limit);
    std::optional<StoredRound> best(const Table& table, PlayerId player);
    /// Lists the rounds of `top`, and then the mode's unranked ones and earlier epochs.
    QList<StoredRound> everyRound(const Table& table, int limit = All);
    /// The ranked rounds that the same player had played before this one, newest first.
    QList<StoredRound> before(const StoredRound& round, const Table& table, int limit);
    Standing standing(const Table& table, const StoredRound& round);
    /// Those of the game's modes and levels that have a stored round, in the order of their ids.
    QStringList playedModes(const QString& game);
    /// Lists the player's latest rounds in a mode, ranked or not, newest first.
    QList<StoredRound> latest(const Table& table, PlayerId player, int limit);

private:
    friend class RoundKeeper;

    QList<StoredRound> branches(const QString& uid);
    QList<StoredRound> rankedAttempts(PlayerId player, const QString& challenge, const QString& game);
    /// Adds the round, or writes its result over the row with its uid.
    void put(const StoredRound& round);
    void erase(const QString& uid);

    Database& m_database;
};

} // namespace dotcade
