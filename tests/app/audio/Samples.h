#pragma once

#include "Mixer.h"

#include <algorithm>
#include <cstdlib>

namespace dotcade {

using Samples = std::vector<std::int16_t>;

inline int peak(std::span<const std::int16_t> samples)
{
    int highest = 0;
    for (const int sample : samples) {
        highest = std::max(highest, std::abs(sample));
    }
    return highest;
}

/// In hertz, from the median distance between rises through zero, which a gap in a recording cannot move.
inline double pitch(std::span<const std::int16_t> samples)
{
    std::vector<double> periods;
    double lastRise = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        if (samples[i - 1] < 0 && samples[i] >= 0) {
            const double rise = i - static_cast<double>(samples[i]) / (samples[i] - samples[i - 1]);
            periods.push_back(rise - lastRise);
            lastRise = rise;
        }
    }
    std::ranges::sort(periods);
    return periods.empty() ? 0 : Mixer::SampleRate / periods[periods.size() / 2];
}

} // namespace dotcade
