#pragma once

#include "LevelMap.h"
#include "ScoreStore.h"

namespace dotcade {

/// Holds what one player has earned in one game. It all follows from the stored rounds.
struct Achievements {
    /// Throws StoreError.
    static Achievements of(ScoreStore& store, const Game& game, PlayerId player);
    /// An unsolved level has 0. One that is not listed and was not made here needs its `proved` par.
    static int starsIn(ScoreStore& store, const Game& game, const QString& level, PlayerId player,
                       const std::optional<LevelInfo>& proved = {});

    std::optional<int> best(const QString& mode) const
    {
        return bests.contains(mode) ? std::optional(bests[mode]) : std::nullopt;
    }

    /// Tells the player how to earn the mode. It is empty if they have, or need not. Only the GUI thread may
    /// ask.
    QString lockOf(const Game& game, const QString& mode) const;

    /// The key is a mode that is no level.
    QHash<QString, int> bests;
    LevelMap levels;
};

} // namespace dotcade
