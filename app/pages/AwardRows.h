#pragma once

#include "Achievements.h"
#include "GameCatalog.h"
#include "ListRows.h"

namespace dotcade {

using AchievementsByGame = QHash<const Game*, Achievements>;

/// For the store's thread.
inline AchievementsByGame achievementsIn(ScoreStore& store, const GameCatalog& catalog, PlayerId player)
{
    AchievementsByGame all;
    for (const Game* game : catalog.games()) {
        all[game] = Achievements::of(store, *game, player);
    }
    return all;
}

/// A row for each mode with the player's best and medal, and one for the levels with their stars.
inline QList<ModeRow> modeRowsOf(const Game& game, const Achievements& earned = {})
{
    QList<ModeRow> rows;
    for (const ModeInfo& mode : game.modes()) {
        const std::optional<int> best = earned.best(mode.id);
        rows.append({.mode = mode.id,
                     .name = mode.name,
                     .rule = mode.rule,
                     .best = best ? game.format(mode.id, *best) : QString(),
                     .medal = Awards(game, mode.id).medal(best),
                     .lock = earned.lockOf(game, mode.id)});
    }
    if (const std::optional<LevelsInfo>& levels = game.levels()) {
        const int stars = earned.levels.totalStars();
        rows.append({.name = levels->name,
                     .rule = levels->rule,
                     .best = stars > 0 ? QCoreApplication::translate("Awards", "%Ln star(s)", nullptr, stars)
                                       : QString()});
    }
    return rows;
}

} // namespace dotcade
