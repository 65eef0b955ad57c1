#pragma once

#include "core/Cue.h"
#include "rules/Board.h"

namespace dotcade::connect::cues {

/// The note of a path of this many dots: up the pentatonic scale from C4, as far as C6.
Cue chain(int length);
Cue loopChord();
Cue pops(const Clearing& clearing);
/// A soft knock as each column lands.
Cue drops(const Clearing& clearing);
Cue reshuffle();
Cue iceBreaking();
/// A deep plunge, once the anchor has fallen.
Cue anchorLeaving();
Cue rewind();
Cue deadEnd();

} // namespace dotcade::connect::cues
