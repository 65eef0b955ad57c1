#include "scores/KeptRounds.h"

#include "scores/Database.h"

namespace dotcade {

void KeptRounds::put(const KeptRound& round)
{
    m_store.database().run(
        "REPLACE INTO kept_rounds (uid, player, game, mode, ranked, challenge, kept_at, record)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        {round.uid, m_store.resolve(round.player), round.game, round.mode, round.ranked, round.challenge,
         round.keptAt.toMSecsSinceEpoch(), round.record});
}

void KeptRounds::drop(const QString& uid)
{
    m_store.database().run("DELETE FROM kept_rounds WHERE uid = ?", {uid});
}

void KeptRounds::dropAll(const Table& table, PlayerId player)
{
    m_store.database().run(
        "DELETE FROM kept_rounds WHERE player = ? AND game = ? AND mode = ? AND (challenge = '') = ?",
        {m_store.resolve(player), table.game, table.mode, table.challenge.isEmpty()});
}

std::optional<KeptRound> KeptRounds::newest(const QString& game, const QString& challenge, PlayerId player)
{
    std::optional<KeptRound> found;
    m_store.database().forEach(
        "SELECT uid, mode, ranked, kept_at, record FROM kept_rounds"
        " WHERE player = ? AND game = ? AND challenge = ? ORDER BY kept_at DESC LIMIT 1",
        {m_store.resolve(player), game, challenge}, [&](const QSqlQuery& row) {
            found = {.uid = row.value(0).toString(),
                     .player = player,
                     .game = game,
                     .mode = row.value(1).toString(),
                     .ranked = row.value(2).toBool(),
                     .challenge = challenge,
                     .keptAt = utcTime(row.value(3).toLongLong()),
                     .record = row.value(4).toByteArray()};
        });
    return found;
}

} // namespace dotcade
