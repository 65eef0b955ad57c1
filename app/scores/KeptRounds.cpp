#include "KeptRounds.h"

#include "Database.h"
#include "Rows.h"

namespace dotcade {

QList<KeptRound> KeptRounds::all()
{
    return select("true ORDER BY uid", {});
}

QList<KeptRound> KeptRounds::of(PlayerId player)
{
    return select("player = ? ORDER BY kept_at DESC, rowid DESC", {m_store.resolve(player)});
}

std::optional<KeptRound> KeptRounds::find(const QString& uid)
{
    return rows::firstOf(select("uid = ?", {uid}));
}

QList<KeptRound> KeptRounds::branches(const QString& uid)
{
    return select(rows::AmongBranches, rows::branchesOf(uid));
}

void KeptRounds::put(const KeptRound& round)
{
    m_store.database().run(
        "REPLACE INTO kept_rounds (uid, player, game, mode, ranked, challenge, kept_at, record,"
        " rival_kind, rival_name, rival_record) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {round.uid, m_store.resolve(round.player), round.game, round.mode, round.ranked, round.challenge,
         round.keptAt.toMSecsSinceEpoch(), round.record, static_cast<int>(round.rival.kind), round.rival.name,
         round.rival.record});
}

void KeptRounds::erase(const QString& uid)
{
    m_store.database().run("DELETE FROM kept_rounds WHERE uid = ?", {uid});
}

QList<KeptRound> KeptRounds::select(const QString& clauses, const QVariantList& values)
{
    static const QString sql = R"(
        SELECT uid, player, (SELECT name FROM players WHERE id = player), game, mode, ranked, challenge,
               kept_at, record, rival_kind, rival_name, rival_record
        FROM kept_rounds WHERE )";
    QList<KeptRound> rounds;
    m_store.database().forEach(sql + clauses, values, [&](const QSqlQuery& row) {
        rounds.append(rows::keptRoundIn(row));
        rounds.last().rival = {
            static_cast<Rival::Kind>(std::clamp<int>(row.value(9).toInt(), Rival::None, Rival::Friend)),
            row.value(10).toString(), row.value(11).toByteArray()};
    });
    return rounds;
}

} // namespace dotcade
