#pragma once

#include <vector>

namespace dotcade {

/// One synthesized note, with a soft attack and an exponential decay.
struct Tone {
    double hertz = 440;
    /// From 0 to 1.
    double gain = 0.5;
    /// Seconds from the start of the cue.
    double delay = 0;
    /// Seconds until it has died away.
    double length = 0.25;
    /// The pitch at its end as a multiple of the pitch at its start. Below 1 it sounds like a drop.
    double glide = 1;

    bool operator==(const Tone&) const = default;
};

/// A sound as a game describes it. The host plays it.
using Cue = std::vector<Tone>;

/// The C major pentatonic scale in hertz: step 0 is C4, step 5 is C5 and step 10 is C6.
double pentatonic(int step);

} // namespace dotcade
