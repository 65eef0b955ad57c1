#pragma once

#include <algorithm>

namespace dotcade::falling {

/// The running account of a round of Waves.
struct WavesTally {
    static constexpr int HitsPerStep = 5;
    static constexpr int TopMultiplier = 8;

    int score = 0;
    /// Presses, not the dots that bursts pop.
    int hits = 0;
    int misses = 0;
    /// So many of the misses broke a multiplier.
    int costlyMisses = 0;
    int streak = 0;
    int longestStreak = 0;
    /// The bursts that were pressed, the dots that those popped, and the most that one did.
    int chains = 0;
    int chained = 0;
    int bestChain = 0;
    int livesLostToSpikes = 0;
    /// These went to a dot that escaped just after a higher one was pressed.
    int livesLostToOrder = 0;

    int multiplier() const { return std::min(TopMultiplier, 1 + streak / HitsPerStep); }
};

} // namespace dotcade::falling
