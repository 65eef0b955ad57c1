#pragma once

#include "rules/Trial.h"

#include <vector>

namespace dotcade::reaction {

/// A time of this many milliseconds or more is a lapse, as in the brief psychomotor vigilance test.
inline constexpr int LapseTime = 355;

/// The times of the hits in milliseconds, oldest first; given a kind of device, only of those made with it.
std::vector<double> hitTimes(Trials trials, std::optional<InputKind> input = {});

/// The kind of device that made most of the hits. Empty without a hit.
std::optional<InputKind> mainInput(Trials trials);

/// Of some reaction times. Each is 0 when there are too few to define it.
struct Summary {
    double mean = 0;
    double median = 0;
    double standardDeviation = 0;
    /// The mean of 1000/ms.
    double speed = 0;
    /// The means of a tenth of the times, rounded up to whole trials.
    double fastestTenth = 0;
    double slowestTenth = 0;
    int lapses = 0;
};

Summary summarize(std::vector<double> times);

/// Counts of times in equal steps from `start`. The last count also holds everything slower.
struct Histogram {
    static constexpr int Bins = 12;

    int start = 0;
    int step = 0;
    std::vector<int> counts;

    int end() const { return start + step * Bins; }
};

/// Chooses round steps that suit the bulk of the times, so that one long lapse does not squash the rest.
Histogram histogramOf(std::span<const double> times);

} // namespace dotcade::reaction
