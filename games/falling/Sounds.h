#pragma once

#include "core/Cue.h"

namespace dotcade::falling {

/// From C4 for the largest dot to C6 for the smallest.
Cue hitSound(int diameter);
Cue lostLifeSound();

} // namespace dotcade::falling
