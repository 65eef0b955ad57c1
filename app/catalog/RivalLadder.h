#pragma once

#include "Game.h"

#include <algorithm>

namespace dotcade {

/// Holds a mode's rivals and which of them a player has beaten. Rungs count from 0, for the weakest.
struct RivalLadder {
    QList<RivalInfo> rivals;
    /// These are the ids of bots.
    QStringList beaten;

    int rungOf(const QString& bot) const
    {
        return static_cast<int>(std::ranges::find(rivals, bot, &RivalInfo::bot) - rivals.begin());
    }
    bool isBeaten(int rung) const { return beaten.contains(rivals[rung].bot); }
    /// Returns the rung above the highest that was beaten, which is past the end once the last was.
    int next() const
    {
        int rung = static_cast<int>(rivals.size());
        while (rung > 0 && !isBeaten(rung - 1)) {
            --rung;
        }
        return rung;
    }
};

} // namespace dotcade
