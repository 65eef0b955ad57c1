#pragma once

#include "RoundKind.h"

namespace dotcade {

/// Rounds against a rival. A person's round brings its seed, while a bot plays each fresh seed anew.
class RaceRound : public RoundKind {
public:
    RaceRound(Rival rival, std::optional<Seed> seed) : RoundKind({.rival = std::move(rival)}), m_seed(seed) {}

    void prepare(Round& round, const Environment& environment) override { deal(round, m_seed, environment); }

private:
    std::optional<Seed> m_seed;
};

} // namespace dotcade
