#pragma once

#include "core/Cue.h"
#include "round/RoundResult.h"

namespace dotcade {

/// The sound of a result: a note for each star, a run that ends in a chord for a new medal, a plain run for
/// a new best, and otherwise nothing.
inline Cue fanfareFor(const RoundResult& result)
{
    Cue cue;
    const auto play = [&](int step, double delay, double length) {
        cue.push_back({.hertz = pentatonic(step), .gain = 0.35, .delay = delay, .length = length});
    };
    // In time with LevelSolved.qml.
    for (int star = 0; star < result.awards()->stars(); ++star) {
        play(std::array{8, 10, 13}[star], 0.7 + 0.2 * star, 0.5);
    }
    if (cue.empty() && result.isNewBest()) {
        for (const int step : {5, 7, 8, 10, 12}) {
            play(step, 0.08 * static_cast<double>(cue.size()), 0.4);
        }
    }
    if (result.awards()->isNew()) {
        for (const int step : {5, 8, 10, 15}) {
            play(step, 0.5, 0.9);
        }
    }
    return cue;
}

} // namespace dotcade
