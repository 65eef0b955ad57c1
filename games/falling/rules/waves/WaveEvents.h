#pragma once

#include "core/EventQueue.h"
#include "rules/waves/WaveDot.h"

namespace dotcade::falling {

struct WaveCleared {
    bool gaveLife = false;
};

struct Popped {
    WaveDot dot;
    Vector centre;
    int points = 0;
    /// From 1 for a dot that a burst popped, and 0 for one that was pressed.
    int placeInChain = 0;
    /// The streak after it.
    int streak = 0;
};

struct MultiplierRose {
    int multiplier = 1;
};

struct ChainEnded {
    Vector centre;
    int length = 0;
    int points = 0;
};

/// By a press. A chain counts the bonus among its own points.
struct FormationCleared {
    Vector centre;
    int bonus = 0;
};

/// A press on nothing, or on a spike.
struct Slipped {
    Vector point;
    int lostMultiplier = 1;
};

struct LifeLost {
    Vector place;
    int livesLeft = 0;
};

using WaveEvents =
    EventQueue<WaveCleared, Popped, MultiplierRose, ChainEnded, FormationCleared, Slipped, LifeLost>;

} // namespace dotcade::falling
