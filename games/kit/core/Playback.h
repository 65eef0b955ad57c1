#pragma once

// For games that were written against the first release. New code includes core/Replay.h.
#include "core/Replay.h"

namespace dotcade {

using Playback = ReplayBot;

} // namespace dotcade
