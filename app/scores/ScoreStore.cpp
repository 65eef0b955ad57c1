#include "scores/ScoreStore.h"

#include "scores/Database.h"
#include "scores/KeptRounds.h"

namespace dotcade {
namespace {

const QString RankedInTable = "game = ? AND mode = ? AND epoch = ? AND challenge = ? AND ranked = 1";

QVariantList keyOf(const Table& table, const QVariantList& more = {})
{
    return QVariantList{table.game, table.mode, table.epoch, table.challenge} + more;
}

QString bestFirst(const Table& table)
{
    return table.lowerIsBetter ? "score, played_at, id" : "score DESC, played_at, id";
}

std::optional<StoredRound> firstOf(const QList<StoredRound>& rounds)
{
    return rounds.isEmpty() ? std::nullopt : std::optional(rounds.first());
}

} // namespace

StoredRound ScoreStore::roundIn(const QSqlQuery& row)
{
    return {.uid = row.value(0).toString(),
            .player = row.value(1).toLongLong(),
            .playerName = row.value(2).toString(),
            .game = row.value(3).toString(),
            .mode = row.value(4).toString(),
            .epoch = row.value(5).toInt(),
            .score = row.value(6).toInt(),
            .ranked = row.value(7).toBool(),
            .assisted = row.value(8).toBool(),
            .device = row.value(9).toString(),
            .challenge = row.value(10).toString(),
            .playedAt = utcTime(row.value(11).toLongLong()),
            .elapsed = row.value(12).toLongLong(),
            .record = row.value(13).toByteArray()};
}

bool ScoreStore::add(const StoredRound& round)
{
    static const QString sql = R"(
        INSERT INTO rounds (uid, player, game, mode, epoch, score, ranked, assisted, device, challenge,
                            played_at, elapsed, record)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (uid) DO UPDATE
        SET (score, ranked, assisted, device, played_at, elapsed, record) =
            (excluded.score, excluded.ranked, excluded.assisted, excluded.device, excluded.played_at,
             excluded.elapsed, excluded.record)
        WHERE (excluded.elapsed, length(excluded.record)) > (elapsed, length(record)))";
    return m_database.run(sql, {round.uid, resolve(round.player), round.game, round.mode, round.epoch,
                                round.score, round.ranked, round.assisted, round.device, round.challenge,
                                round.playedAt.toMSecsSinceEpoch(), qint64{round.elapsed}, round.record}) > 0;
}

bool ScoreStore::remove(const QString& uid)
{
    KeptRounds(*this).drop(uid);
    return m_database.run("DELETE FROM rounds WHERE uid = ?", {uid}) > 0;
}

std::optional<StoredRound> ScoreStore::find(const QString& uid)
{
    return firstOf(select("uid = ?", {uid}));
}

QList<StoredRound> ScoreStore::top(const Table& table, int limit)
{
    return select(RankedInTable + " ORDER BY " + bestFirst(table) + " LIMIT ?", keyOf(table, {limit}));
}

std::optional<StoredRound> ScoreStore::best(const Table& table, PlayerId player)
{
    // The plus sign keeps SQLite off the indexes by player, with which it would sort the whole table.
    return firstOf(select(RankedInTable + " AND +player = ? ORDER BY " + bestFirst(table) + " LIMIT 1",
                          keyOf(table, {resolve(player)})));
}

QList<StoredRound> ScoreStore::everyRound(const Table& table, int limit)
{
    return select("game = ? AND mode = ? ORDER BY epoch DESC, challenge, ranked DESC, " + bestFirst(table) +
                      " LIMIT ?",
                  {table.game, table.mode, limit});
}

QList<StoredRound> ScoreStore::before(const StoredRound& round, const Table& table, int limit)
{
    // The plus sign keeps SQLite off the indexes that begin like this one but are not by time.
    return select("game = ? AND mode = ? AND +epoch = ? AND challenge = ? AND ranked = 1 AND player = ?"
                  " AND played_at < ? ORDER BY played_at DESC LIMIT ?",
                  keyOf(table, {resolve(round.player), round.playedAt.toMSecsSinceEpoch(), limit}));
}

Standing ScoreStore::standing(const Table& table, const StoredRound& round)
{
    const QString ahead = table.lowerIsBetter ? "score < ?" : "score > ?";
    const QString others =
        " FROM rounds WHERE " + RankedInTable + " AND id <> (SELECT id FROM rounds WHERE uid = ?)";
    const QVariant previousBest = m_database.value("SELECT score" + others + " AND +player = ? ORDER BY " +
                                                       bestFirst(table) + " LIMIT 1",
                                                   keyOf(table, {round.uid, resolve(round.player)}));
    const QVariant roundsAhead = m_database.value(
        "SELECT count(*)" + others + " AND (" + ahead + " OR (score = ? AND played_at <= ?))",
        keyOf(table, {round.uid, round.score, round.score, round.playedAt.toMSecsSinceEpoch()}));
    return {.rank = roundsAhead.toInt() + 1,
            .count =
                m_database.value("SELECT count(*) FROM rounds WHERE " + RankedInTable, keyOf(table)).toInt(),
            .previousBest = previousBest.isNull() ? std::nullopt : std::optional(previousBest.toInt())};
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
    m_database.forEach(sql + clauses, values, [&](const QSqlQuery& row) { rounds.append(roundIn(row)); });
    return rounds;
}

} // namespace dotcade
