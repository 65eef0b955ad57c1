#pragma once

namespace dotcade::reaction {

/// Game ranks from best to worst. They are not percentiles of any population.
enum class Rank { Excellent, VeryGood, Good, Average, BelowAverage, Poor, VeryPoor };

Rank rankOf(int milliseconds);

} // namespace dotcade::reaction
