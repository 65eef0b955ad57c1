#pragma once

#include "core/Command.h"

#include <algorithm>

namespace dotcade::falling {

/// How hard a wave is. Each figure creeps towards a limit at which every dot can still be reached.
struct Difficulty {
    /// In px/s.
    int speed = 0;
    /// The time allowed for each press that a formation needs, before the next one comes.
    Millis beat = 0;
    /// Of an ordinary dot, in px.
    int diameter = 0;
    /// The dots in an ordinary formation.
    int count = 0;

    /// Waves count from 1.
    static Difficulty ofWave(int wave)
    {
        return {.speed = 72 + 138 * (wave - 1) / (wave + 8),
                .beat = 100 + 2200 / (wave + 2),
                .diameter = 36 + 112 / (wave + 3),
                .count = std::min(8, 4 + wave / 3)};
    }
};

} // namespace dotcade::falling
