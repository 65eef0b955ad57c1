#include "scores/ScoreStore.h"

#include "scores/Database.h"

namespace dotcade {
namespace {

const QString RankedInTable = "game = ? AND mode = ? AND epoch = ? AND ranked = 1";

QVariantList keyOf(const Table& table, const QVariantList& more = {})
{
    return QVariantList{table.game, table.mode, table.epoch} + more;
}

QString bestFirst(const Table& table)
{
    return table.lowerIsBetter ? "score, played_at, id" : "score DESC, played_at, id";
}

} // namespace

bool ScoreStore::add(const StoredRound& round)
{
    return m_database.run(
               "INSERT INTO rounds (uid, player, game, mode, epoch, score, ranked, assisted, played_at,"
               " elapsed, record) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (uid) DO NOTHING",
               {round.uid, resolve(round.player), round.game, round.mode, round.epoch, round.score,
                round.ranked, round.assisted, round.playedAt.toMSecsSinceEpoch(), qint64{round.elapsed},
                round.record}) > 0;
}

QList<StoredRound> ScoreStore::top(const Table& table, int limit)
{
    return select(RankedInTable + " ORDER BY " + bestFirst(table) + " LIMIT ?", keyOf(table, {limit}));
}

std::optional<StoredRound> ScoreStore::best(const Table& table, PlayerId player)
{
    const QList<StoredRound> found =
        select(RankedInTable + " AND player = ? ORDER BY " + bestFirst(table) + " LIMIT 1",
               keyOf(table, {resolve(player)}));
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

QList<StoredRound> ScoreStore::everyRound(const Table& table, int limit)
{
    return select("game = ? AND mode = ? ORDER BY epoch DESC, ranked DESC, " + bestFirst(table) + " LIMIT ?",
                  {table.game, table.mode, limit});
}

Standing ScoreStore::standing(const Table& table, const StoredRound& round)
{
    const QString ahead = table.lowerIsBetter ? "score < ?" : "score > ?";
    const QString others =
        " FROM rounds WHERE " + RankedInTable + " AND id <> (SELECT id FROM rounds WHERE uid = ?)";
    const QVariant previousBest = m_database.value("SELECT score" + others + " AND player = ? ORDER BY " +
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
    QList<StoredRound> rounds;
    m_database.forEach(
        "SELECT uid, player, (SELECT name FROM players WHERE id = player), game, mode, epoch, score,"
        " ranked, assisted, played_at, elapsed, record FROM rounds WHERE " +
            clauses,
        values, [&](const QSqlQuery& row) {
            rounds.append({.uid = row.value(0).toString(),
                           .player = row.value(1).toLongLong(),
                           .playerName = row.value(2).toString(),
                           .game = row.value(3).toString(),
                           .mode = row.value(4).toString(),
                           .epoch = row.value(5).toInt(),
                           .score = row.value(6).toInt(),
                           .ranked = row.value(7).toBool(),
                           .assisted = row.value(8).toBool(),
                           .playedAt = utcTime(row.value(9).toLongLong()),
                           .elapsed = row.value(10).toLongLong(),
                           .record = row.value(11).toByteArray()});
        });
    return rounds;
}

} // namespace dotcade
