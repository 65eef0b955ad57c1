#pragma once

#include "RoundKind.h"

namespace dotcade {

/// Plays one player's only round in a match, while the device is passed around.
class MatchTurn : public RoundKind {
    Q_OBJECT

public:
    /// Gets no score if the round ended without one, or was left.
    using Ended = std::function<void(std::optional<int> score)>;

    /// Only the first turn's seed is fresh, since the others may have watched it.
    MatchTurn(const Player& player, Seed seed, Origin origin, Ended ended)
        : RoundKind({.player = player, .onward = {Onward::Close}, .canRestart = false, .offersRaces = false}),
          m_seed(seed), m_ended(std::move(ended))
    {
        setOrigin(origin);
    }

    void prepare(Round& round, const Environment& /*environment*/) override { round.reset(m_seed); }
    Costs costs(const Round& /*round*/) const override
    {
        return {.leaving = tr("Give up this turn? It then has no score in the match.")};
    }
    void end(std::optional<int> score) override { m_ended(score); }

private:
    Seed m_seed;
    Ended m_ended;
};

} // namespace dotcade
