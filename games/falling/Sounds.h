#pragma once

#include "core/Cue.h"

namespace dotcade::falling {

/// From C4 for the largest dot to C6 for the smallest.
Cue hitSound(int diameter);
Cue lostLifeSound();
Cue heartbeatSound();

/// The hits towards each multiplier play a rising run, and every run starts a note higher than the last.
Cue streakSound(int streak);
Cue multiplierSound(int multiplier);
Cue missSound(int lostMultiplier);
Cue blastSound();
/// Rises along the chain, whose places count from 1.
Cue chainSound(int place);
Cue formationSound();
Cue waveClearedSound(bool gaveLife);

} // namespace dotcade::falling
