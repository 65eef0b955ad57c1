#pragma once

#include "RoundKind.h"

namespace dotcade {

/// Plays ordinary rounds, each on a fresh seed.
class FreePlay : public RoundKind {
public:
    FreePlay() : RoundKind({}) {}

    void prepare(Round& round, const Environment& environment) override { deal(round, {}, environment); }
};

} // namespace dotcade
