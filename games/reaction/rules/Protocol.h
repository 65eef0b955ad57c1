#pragma once

#include "core/Random.h"
#include "rules/TrialTally.h"

#include <string_view>

namespace dotcade::reaction {

/// How long a trial keeps the player waiting.
struct Waits {
    int shortest = 1000;
    int longest = 3000;
    /// The mean of an exponential time on top of the shortest wait. Without it the waits are uniform.
    std::optional<int> exponentialMean;

    Millis draw(Random& random) const;
};

/// However long one has waited, the box is about as likely to come in the next moment.
inline constexpr Waits UnforeseeableWaits{.longest = 6000, .exponentialMean = 1200};

/// All that tells one mode from another.
struct Protocol {
    /// What a round's length is measured in.
    enum class Unit { Trials, Hits, Milliseconds };
    enum class Score { Mean, MedianWithPenalty };
    /// How many errors a ranked round may hold.
    enum class Tolerance { TwoFalseStarts, QuarterOfTrials };

    /// Where a stimulus can appear.
    std::span<const Box> boxes;
    Waits waits;
    int length = 1;
    Unit unit = Unit::Trials;
    int stopSigns = 0;
    Millis timeOut = 10'000;
    Score score = Score::Mean;
    Tolerance tolerance = Tolerance::QuarterOfTrials;

    /// Draws the wait and the stimulus of the next trial.
    Trial plan(const TrialTally& done, Random& random) const;
    bool tolerates(const TrialTally& done) const;
    /// A pause voids a trial, so pausing again and again could throw away all but the lucky ones.
    bool isTooOftenPaused(const TrialTally& done) const { return length > 1 && done.voided > 3; }
    /// Whether it is a long watch, kept against the clock.
    bool isWatch() const { return unit == Unit::Milliseconds; }
    /// Whether the player must tell stimuli apart, which takes time.
    bool needsDecision() const { return stopSigns > 0 || boxes.size() > 1; }
};

/// Throws std::invalid_argument if the mode is not one of Reaction's.
const Protocol& protocolOf(std::string_view mode);

} // namespace dotcade::reaction
