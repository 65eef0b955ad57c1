#pragma once

#include "StoredRound.h"
#include "core/Random.h"

#include <functional>

namespace dotcade {

/// One player's round when a device is passed around.
struct PlayerTurn {
    PlayerId player = 0;
    QString playerName;
    /// Only the first, since the others may have watched it.
    bool isRanked = false;
    /// Gets no score if the round ended without one, or was left.
    std::function<void(std::optional<int> score)> ended;
};

/// How a PlayPage plays, beyond its game and mode.
struct PlayOptions {
    PlayerId playerOr(PlayerId current) const { return turn ? turn->player : current; }

    /// Every round uses it. Outside a challenge that makes them unranked.
    std::optional<Seed> seed;
    /// Plays in the person's place. Its rounds are never stored.
    QString bot;
    /// As `Table::challenge`.
    QString challenge;
    /// Whether the first round is meant as the challenge's ranked attempt. The store decides.
    bool wantsAttempt = false;
    Rival rival;
    std::optional<PlayerTurn> turn;
    /// For a level that was made to order: what the next one is to be.
    std::optional<int> difficulty;
    /// The page takes the place of the one on top.
    bool replaces = false;
};

} // namespace dotcade
