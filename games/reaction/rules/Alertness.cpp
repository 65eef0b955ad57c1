#include "rules/Alertness.h"

#include "core/Statistics.h"
#include "rules/Summary.h"

#include <algorithm>

namespace dotcade::reaction {

Alertness alertnessOf(Trials trials)
{
    constexpr int ClearSlowing = 40;
    constexpr std::size_t FewestInHalf = 5;
    const std::vector<double> times = hitTimes(trials);
    const auto hits = static_cast<int>(times.size());
    const auto timeOuts = static_cast<int>(std::ranges::count(trials, Result::TimeOut, &Trial::result));
    Alertness alertness{.boxes = hits + timeOuts, .prompt = hits - summarize(times).lapses};
    if (times.size() >= 2 * FewestInHalf) {
        const auto middle = times.begin() + hits / 2;
        alertness.slowing = static_cast<int>(statistics::median(std::vector(middle, times.end())) -
                                             statistics::median(std::vector(times.begin(), middle)));
    }
    const int lapses = alertness.boxes - alertness.prompt;
    if (alertness.slowing >= ClearSlowing) {
        alertness.verdict = Alertness::Verdict::Faded;
    } else if (4 * lapses > alertness.boxes) {
        alertness.verdict = Alertness::Verdict::Drifting;
    } else if (20 * lapses > alertness.boxes) {
        alertness.verdict = Alertness::Verdict::MostlySharp;
    }
    return alertness;
}

} // namespace dotcade::reaction
