#include "rules/Summary.h"

#include "core/Statistics.h"

#include <algorithm>
#include <map>

namespace dotcade::reaction {

std::vector<double> hitTimes(Trials trials, std::optional<InputKind> input)
{
    std::vector<double> times;
    for (const Trial& trial : trials) {
        if (trial.result == Result::Hit && trial.response && (!input || trial.response->input == input)) {
            times.push_back(trial.response->time);
        }
    }
    return times;
}

std::optional<InputKind> mainInput(Trials trials)
{
    std::map<InputKind, int> hits;
    for (const Trial& trial : trials) {
        if (trial.result == Result::Hit && trial.response) {
            ++hits[trial.response->input];
        }
    }
    const auto most = std::ranges::max_element(hits, {}, [](const auto& entry) { return entry.second; });
    return most == hits.end() ? std::nullopt : std::optional(most->first);
}

Summary summarize(std::vector<double> times)
{
    std::ranges::sort(times);
    std::vector<double> speeds(times.size());
    std::ranges::transform(times, speeds.begin(), [](double time) { return 1000 / time; });
    const std::size_t tenth = (times.size() + 9) / 10;
    return {.mean = statistics::mean(times),
            .median = statistics::median(times),
            .standardDeviation = statistics::standardDeviation(times),
            .speed = statistics::mean(speeds),
            .fastestTenth = statistics::mean(std::span(times).first(tenth)),
            .slowestTenth = statistics::mean(std::span(times).last(tenth)),
            .lapses = static_cast<int>(times.end() - std::ranges::lower_bound(times, LapseTime))};
}

Histogram histogramOf(std::span<const double> times)
{
    if (times.empty()) {
        return {};
    }
    const auto fastest = static_cast<int>(std::ranges::min(times));
    const double bulkEnd = statistics::quantile(times, 0.9);
    Histogram histogram{.step = 1, .counts = std::vector<int>(Histogram::Bins)};
    for (const int step : {20, 50, 100, 200, 500, 1000}) {
        histogram.step = step;
        histogram.start = fastest / step * step;
        if (bulkEnd < histogram.end() - step) {
            break;
        }
    }
    for (const double time : times) {
        const int bin = (static_cast<int>(time) - histogram.start) / histogram.step;
        ++histogram.counts[std::min(bin, Histogram::Bins - 1)];
    }
    return histogram;
}

} // namespace dotcade::reaction
