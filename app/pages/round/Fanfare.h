#pragma once

#include "core/Cue.h"
#include "round/RoundResult.h"

namespace dotcade {

/// A result sounds a note for each star, or else a run for a win. Each step of `triumph` beyond the first
/// adds a chord.
inline Cue fanfareFor(const RoundResult& result, int triumph)
{
    Cue cue;
    const auto play = [&](int step, double delay, double length) {
        cue.push_back({.hertz = pentatonic(step), .gain = 0.35, .delay = delay, .length = length});
    };
    // In time with LevelSolved.qml.
    for (int star = 0; star < result.awards()->stars(); ++star) {
        play(std::array{8, 10, 13}[star], 0.5 + 0.2 * star, 0.5);
    }
    if (cue.empty() && triumph > 0) {
        for (const int step : {5, 7, 8, 10, 12}) {
            play(step, 0.08 * static_cast<double>(cue.size()), 0.4);
        }
    }
    const double start = result.awards()->stars() > 0 ? 1.15 : 0.5;
    for (int chord = 0; chord < triumph - 1; ++chord) {
        for (const int step : {5, 8, 10, 15}) {
            play(step + chord - (triumph - 2), start + 0.3 * chord, 0.9);
        }
    }
    return cue;
}

} // namespace dotcade
