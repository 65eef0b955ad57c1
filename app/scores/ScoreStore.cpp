#include "ScoreStore.h"

#include "Database.h"
#include "Rows.h"

namespace dotcade {
namespace {

/// This condition matches a table's ranked rounds, given the values of `keyOf`.
QString rankedIn(const Table& table)
{
    // A day has few rounds. The plus sign keeps SQLite off the indexes by game, which hold every day's.
    return table.challenge.isEmpty()
               ? "game = ? AND mode = ? AND epoch = ? AND ranked = 1"
               : "challenge <> '' AND challenge = ? AND +game = ? AND mode = ? AND epoch = ? AND ranked = 1";
}

QVariantList keyOf(const Table& table, const QVariantList& more = {})
{
    const QVariantList day = table.challenge.isEmpty() ? QVariantList() : QVariantList{table.challenge};
    return day + QVariantList{table.game, table.mode, table.epoch} + more;
}

QString bestFirst(const Table& table)
{
    return table.lowerIsBetter ? "score, played_at, id" : "score DESC, played_at, id";
}

} // namespace

void ScoreStore::put(const StoredRound& round)
{
    static const QString sql = R"(
        INSERT INTO rounds (uid, player, game, mode, epoch, score, ranked, assisted, device, challenge,
                            played_at, elapsed, record)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (uid) DO UPDATE
        SET (score, ranked, assisted, device, played_at, elapsed, record) =
            (excluded.score, excluded.ranked, excluded.assisted, excluded.device, excluded.played_at,
             excluded.elapsed, excluded.record))";
    m_database.run(sql, {round.uid, resolve(round.player), round.game, round.mode, round.epoch, round.score,
                         round.ranked, round.assisted, round.device, round.challenge,
                         round.playedAt.toMSecsSinceEpoch(), qint64{round.elapsed}, round.record});
}

void ScoreStore::erase(const QString& uid)
{
    m_database.run("DELETE FROM rounds WHERE uid = ?", {uid});
}

QList<StoredRound> ScoreStore::branches(const QString& uid)
{
    return select(rows::AmongBranches, rows::branchesOf(uid));
}

QList<StoredRound> ScoreStore::rankedAttempts(PlayerId player, const QString& challenge, const QString& game)
{
    return select("challenge <> '' AND challenge = ? AND player = ? AND +game = ? AND ranked = 1",
                  {challenge, resolve(player), game});
}

QStringList ScoreStore::playedModes(const QString& game)
{
    // Leaping from mode to mode in the index is far quicker than DISTINCT, which would read every round.
    QStringList modes;
    while (true) {
        const QVariant next = m_database.value("SELECT min(mode) FROM rounds WHERE game = ? AND mode > ?",
                                               {game, modes.isEmpty() ? QString("") : modes.last()});
        if (next.isNull()) {
            return modes;
        }
        modes.append(next.toString());
    }
}

std::optional<StoredRound> ScoreStore::find(const QString& uid)
{
    return rows::firstOf(select("uid = ?", {uid}));
}

QList<StoredRound> ScoreStore::top(const Table& table, int limit)
{
    return select(rankedIn(table) + " ORDER BY " + bestFirst(table) + " LIMIT ?", keyOf(table, {limit}));
}

std::optional<StoredRound> ScoreStore::best(const Table& table, PlayerId player)
{
    // The plus sign keeps SQLite off the indexes by player, with which it would sort the whole table.
    return rows::firstOf(
        select(rankedIn(table) + " AND +player = ? ORDER BY " + bestFirst(table) + " LIMIT 1",
               keyOf(table, {resolve(player)})));
}

QList<StoredRound> ScoreStore::everyRound(const Table& table, int limit)
{
    return select("game = ? AND mode = ? ORDER BY epoch DESC, ranked DESC, " + bestFirst(table) + " LIMIT ?",
                  {table.game, table.mode, limit});
}

QList<StoredRound> ScoreStore::before(const StoredRound& round, const Table& table, int limit)
{
    // The plus sign keeps SQLite off the indexes that begin like this one but are not by time.
    return select("game = ? AND mode = ? AND +epoch = ? AND ranked = 1 AND player = ?"
                  " AND played_at < ? ORDER BY played_at DESC LIMIT ?",
                  {table.game, table.mode, table.epoch, resolve(round.player),
                   round.playedAt.toMSecsSinceEpoch(), limit});
}

QList<StoredRound> ScoreStore::latest(const Table& table, PlayerId player, int limit)
{
    return select("game = ? AND mode = ? AND player = ? ORDER BY played_at DESC LIMIT ?",
                  {table.game, table.mode, resolve(player), limit});
}

Standing ScoreStore::standing(const Table& table, const StoredRound& round)
{
    const QString ahead = table.lowerIsBetter ? "score < ?" : "score > ?";
    const QString notThisOne = " AND id <> (SELECT id FROM rounds WHERE uid = ?)";
    const Table mode = table.wholeMode();
    const QVariant previousBest =
        m_database.value("SELECT score FROM rounds WHERE " + rankedIn(mode) + notThisOne +
                             " AND +player = ? ORDER BY " + bestFirst(table) + " LIMIT 1",
                         keyOf(mode, {round.uid, resolve(round.player)}));
    const QVariant roundsAhead = m_database.value(
        "SELECT count(*) FROM rounds WHERE " + rankedIn(table) + notThisOne + " AND (" + ahead +
            " OR (score = ? AND played_at <= ?))",
        keyOf(table, {round.uid, round.score, round.score, round.playedAt.toMSecsSinceEpoch()}));
    return {
        .rank = roundsAhead.toInt() + 1,
        .count =
            m_database.value("SELECT count(*) FROM rounds WHERE " + rankedIn(table), keyOf(table)).toInt(),
        .previousBest = rows::numberIn(previousBest)};
}

PlayerId ScoreStore::resolve(PlayerId player)
{
    return m_database
        .value("SELECT coalesce((SELECT id FROM players WHERE id = ?), min(id)) FROM players", {player})
        .toLongLong();
}

QList<StoredRound> ScoreStore::select(const QString& clauses, const QVariantList& values)
{
    static const QString sql = R"(
        SELECT uid, player, (SELECT name FROM players WHERE id = player), game, mode, epoch, score, ranked,
               assisted, device, challenge, played_at, elapsed, record
        FROM rounds WHERE )";
    QList<StoredRound> rounds;
    m_database.forEach(sql + clauses, values,
                       [&](const QSqlQuery& row) { rounds.append(rows::roundIn(row)); });
    return rounds;
}

} // namespace dotcade
