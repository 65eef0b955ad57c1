#pragma once

#include "rules/waves/Formation.h"

namespace dotcade::falling {

/// The first four come once, and each teaches one thing. The rest then take turns.
enum class Theme {
    FirstDrops,
    Fireworks,
    DoubleTrouble,
    Thorns,
    Serpents,
    ChainReaction,
    Hail,
    Brambles,
    Storm
};

/// All that a wave will bring. It depends on the seed alone, so everyone who plays a seed meets the same.
struct Wave {
    int number = 1;
    Theme theme = Theme::FirstDrops;
    Difficulty difficulty;
    std::vector<Formation> formations;

    /// The kind of dot that first appears in this wave.
    std::optional<Kind> newKind() const;
    /// The pause before it, which is longer when there is something to read.
    Millis breath() const;
    /// How long after its predecessor a formation can come without touching it.
    Millis clearanceBefore(std::size_t formation) const;
    /// How long after its predecessor a formation comes at the latest.
    Millis delayBefore(std::size_t formation) const;
};

Wave planWave(int number, Random& random);

} // namespace dotcade::falling
