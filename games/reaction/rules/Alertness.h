#pragma once

#include "rules/Trial.h"

namespace dotcade::reaction {

/// How well a player kept a long watch.
struct Alertness {
    /// `Faded` is a watch whose second half was clearly slower than its first.
    enum class Verdict { Sharp, Faded, MostlySharp, Drifting };

    Verdict verdict = Verdict::Sharp;
    /// The boxes that were pressed or timed out, and those of them that were no lapse.
    int boxes = 0;
    int prompt = 0;
    /// The median of the second half's times, less that of the first half's.
    int slowing = 0;
};

Alertness alertnessOf(Trials trials);

} // namespace dotcade::reaction
