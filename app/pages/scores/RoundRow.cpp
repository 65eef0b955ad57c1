#include "scores/RoundRow.h"

#include "Dates.h"
#include "Players.h"
#include "RankingWords.h"

namespace dotcade {

QString RoundRow::deviceName(const QString& device)
{
    const QHash<QString, QString> names{{"mouse", tr("Mouse")},   {"touch", tr("Touch")},
                                        {"stylus", tr("Stylus")}, {"keyboard", tr("Keyboard")},
                                        {"mixed", tr("Mixed")},   {"", tr("Other")}};
    return names.value(device, device);
}

QList<RoundRow> RoundRow::of(const Game& game, const QList<StoredRound>& rounds)
{
    QList<RoundRow> rows;
    for (const StoredRound& round : rounds) {
        rows.append({round.uid, game.format(round.mode, round.score), shownName(round.playerName),
                     formatDate(round.playedAt), formatTime(round.playedAt), noteOn(game, round)});
    }
    return rows;
}

QString RoundRow::noteOn(const Game& game, const StoredRound& round)
{
    if (const Ranking ranking = RankingWords::ofStored(game, round); ranking != Ranking::Ranked) {
        return RankingWords::note(ranking);
    }
    if (!round.challenge.isEmpty()) {
        return tr("Challenge");
    }
    if (round.epoch != game.table(round.mode).epoch) {
        return tr("Other rules");
    }
    return round.device.isEmpty() ? QString() : deviceName(round.device);
}

} // namespace dotcade
