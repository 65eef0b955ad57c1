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

QList<KeptRound> KeptRounds::offered(const Game& game, PlayerId player)
{
    const auto wasSolvedSince = [this](const KeptRound& kept) {
        return m_store.database()
            .value(
                "SELECT count(*) FROM rounds WHERE game = ? AND mode = ? AND player = ? AND played_at >= ?",
                {kept.game, kept.mode, kept.player, kept.keptAt.toMSecsSinceEpoch()})
            .toBool();
    };
    QList<KeptRound> rounds = of(player);
    rounds.removeIf([&](const KeptRound& kept) {
        return kept.game != game.id() || !kept.challenge.isEmpty() || !game.hasMode(kept.mode) ||
               (game.factsOf(kept.mode).level && wasSolvedSince(kept));
    });
    return rounds;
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
        " rival_kind, rival_name, rival_record, level_day) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {round.uid, m_store.resolve(round.player), round.game, round.mode, round.ranked, round.challenge,
         round.keptAt.toMSecsSinceEpoch(), round.record, static_cast<int>(round.rival.kind), round.rival.name,
         round.rival.record, round.levelDay});
}

void KeptRounds::erase(const QString& uid)
{
    m_store.database().run("DELETE FROM kept_rounds WHERE uid = ?", {uid});
}

QList<KeptRound> KeptRounds::select(const QString& clauses, const QVariantList& values)
{
    static const QString sql =
        "SELECT *, (SELECT name FROM players WHERE id = player) AS name FROM kept_rounds WHERE ";
    QList<KeptRound> rounds;
    m_store.database().forEach(sql + clauses, values,
                               [&](const QSqlQuery& row) { rounds.append(rows::keptRoundIn(row.record())); });
    return rounds;
}

} // namespace dotcade
