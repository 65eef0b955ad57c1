#pragma once

#include "core/Random.h"

#include <QString>

namespace dotcade {

/// How a PlayPage plays, beyond its game and mode.
struct PlayOptions {
    /// Every round uses it. Outside a challenge that makes them unranked.
    std::optional<Seed> seed;
    /// Plays in the person's place. Its rounds are never stored.
    QString bot;
    /// As `Table::challenge`.
    QString challenge;
    /// Whether the first round is meant as the challenge's ranked attempt. The store decides.
    bool wantsAttempt = false;
};

} // namespace dotcade
