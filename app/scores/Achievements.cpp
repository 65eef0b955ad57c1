#include "Achievements.h"

#include "Database.h"

namespace dotcade {

Achievements Achievements::of(ScoreStore& store, const Game& game, PlayerId player)
{
    Achievements earned{.levels = LevelMap(game.plugin().levels())};
    const QStringList modes = game.modeIds();
    for (const QString& mode : store.playedModes(game.id())) {
        if (earned.levels.contains(mode)) {
            earned.levels.setStars(mode, starsIn(store, game, mode, player));
        } else if (const auto best =
                       modes.contains(mode) ? store.best(game.table(mode), player) : std::nullopt) {
            earned.bests[mode] = best->score;
        }
    }
    return earned;
}

QString Achievements::lockOf(const Game& game, const QString& mode) const
{
    const std::optional<Requirement> needed = game.factsOf(mode).requirement;
    if (!needed || Awards(game, needed->mode).medal(best(needed->mode)) >= needed->medal) {
        return {};
    }
    return QCoreApplication::translate("Awards", "Earn %1 in %2 to open it.")
        .arg(Awards::medalName(needed->medal), game.mode(needed->mode).name);
}

int Achievements::starsIn(ScoreStore& store, const Game& game, const QString& level, PlayerId player,
                          const std::optional<LevelInfo>& proved)
{
    const LevelInfo info = proved ? *proved : game.factsOf(level).level.value();
    const Table table = game.table(level);
    int stars = 0;
    store.database().forEach(
        "SELECT DISTINCT score, assisted FROM rounds WHERE game = ? AND mode = ? AND player = ?",
        {game.id(), level, store.resolve(player)}, [&](const QSqlQuery& row) {
            stars = std::max(stars, Awards::stars(info, table, row.value(0).toInt(), row.value(1).toBool()));
        });
    return stars;
}

} // namespace dotcade
