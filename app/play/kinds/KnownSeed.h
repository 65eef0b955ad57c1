#pragma once

#include "RoundKind.h"

namespace dotcade {

/// Rounds on one seed, which the player chose or has seen.
class KnownSeed : public RoundKind {
public:
    explicit KnownSeed(Seed seed) : RoundKind({}), m_seed(seed) {}

    void prepare(Round& round, const Environment& environment) override { deal(round, m_seed, environment); }

private:
    Seed m_seed;
};

} // namespace dotcade
