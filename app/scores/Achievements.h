#pragma once

#include "LevelMap.h"
#include "ScoreStore.h"

namespace dotcade {

/// What one player has earned in one game. It all follows from the stored rounds.
struct Achievements {
    /// Throws StoreError.
    static Achievements of(ScoreStore& store, const Game& game, PlayerId player);
    /// For a listed level, or one that was made here and so has a proved par. 0 while it is unsolved.
    static int starsIn(ScoreStore& store, const Game& game, const QString& level, PlayerId player);

    std::optional<int> best(const QString& mode) const
    {
        return bests.contains(mode) ? std::optional(bests[mode]) : std::nullopt;
    }

    /// By mode, without the levels.
    QHash<QString, int> bests;
    LevelMap levels;
};

} // namespace dotcade
