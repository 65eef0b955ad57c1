#pragma once

#include "core/Random.h"
#include "core/Rules.h"
#include "rules/Trial.h"

#include <span>

namespace dotcade::reaction {

/// Finished trials, oldest first, voided ones included.
using Trials = std::span<const Trial>;

/// All that tells one mode from another. It keeps no state, so a round is its trials and its generator.
class Protocol {
public:
    virtual ~Protocol() = default;

    /// Where a stimulus can appear.
    virtual std::span<const Box> boxes() const = 0;
    /// Draws the wait and the stimulus of the next trial.
    virtual Trial plan(Trials done, Random& random) const = 0;
    virtual bool isComplete(Trials done) const = 0;
    virtual Outcome score(Trials done) const = 0;
};

} // namespace dotcade::reaction
