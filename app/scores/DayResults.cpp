#include "DayResults.h"

#include "Awards.h"
#include "DailySeed.h"
#include "RecordBytes.h"

namespace dotcade {

namespace {

/// Making a month of levels would take seconds, so a solution is known by the seed in its record.
void addStars(QMap<QDate, DayResults>& days, QDate first, QDate last, ScoreStore& store, const Game& game,
              PlayerId player)
{
    QHash<Seed, QDate> seeds;
    for (QDate day = first; day <= last; day = day.addDays(1)) {
        seeds[dailyLevelSeed(day, game.id())] = day;
    }
    for (const QString& mode : store.playedModes(game.id())) {
        if (!game.hasLevel(mode)) {
            continue;
        }
        for (const StoredRound& round :
             store.select("game = ? AND mode = ? AND player = ?", {game.id(), mode, player})) {
            if (const std::optional<Seed> seed = seedOf(round.record); seed && seeds.contains(*seed)) {
                int& stars = days[seeds[*seed]].stars[&game];
                stars = std::max(stars, Awards::stars(game.factsOf(mode).level.value(), game.table(mode),
                                                      round.score, round.assisted));
            }
        }
    }
}

} // namespace

QMap<QDate, DayResults> DayResults::between(QDate first, QDate last, ScoreStore& store,
                                            const GameCatalog& catalog, PlayerId player)
{
    QMap<QDate, DayResults> days;
    player = store.resolve(player);
    const QList<StoredRound> attempts =
        store.select("challenge <> '' AND challenge BETWEEN ? AND ? AND player = ? AND ranked = 1",
                     {first.toString(Qt::ISODate), last.toString(Qt::ISODate), player});
    for (const Game* game : catalog.games()) {
        for (const StoredRound& round : attempts) {
            if (round.game == game->id() && game->hasMode(round.mode)) {
                days[QDate::fromString(round.challenge, Qt::ISODate)].rounds.append(round);
            }
        }
        if (game->hasDailyLevel()) {
            addStars(days, first, last, store, *game, player);
        }
    }
    return days;
}

} // namespace dotcade
