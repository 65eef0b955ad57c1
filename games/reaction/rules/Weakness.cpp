#include "rules/Weakness.h"

#include "rules/Summary.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace dotcade::reaction {

Weakness weaknessOf(Trials trials)
{
    constexpr std::size_t FewestTimes = 3;
    constexpr int Lapse = 100;
    constexpr int NoticeableGap = 40;

    const auto errors = [&](Weakness::Kind kind, Result result) {
        return Weakness{kind, static_cast<int>(std::ranges::count(trials, result, &Trial::result))};
    };
    const Weakness commonest =
        std::ranges::max(std::array{errors(Weakness::FalseStarts, Result::FalseStart),
                                    errors(Weakness::PressedStops, Result::PressedStop),
                                    errors(Weakness::WrongBoxes, Result::WrongBox),
                                    errors(Weakness::TimeOuts, Result::TimeOut)},
                         {}, &Weakness::amount);
    // One slip in a long round is no habit.
    if (commonest.amount > 0 && 10 * commonest.amount >= std::min<std::ptrdiff_t>(std::ssize(trials), 20)) {
        return commonest;
    }

    const std::vector<double> times = hitTimes(trials);
    if (times.size() < FewestTimes) {
        return {};
    }
    const Summary summary = summarize(times);
    const auto slowest = std::ranges::max_element(times);
    const auto excess = static_cast<int>(std::lround(*slowest - summary.median));
    if (excess >= Lapse) {
        return {slowest == times.begin() ? Weakness::SlowStart : Weakness::OneLapse, excess};
    }
    const auto gap = static_cast<int>(std::lround(summary.median - std::ranges::min(times)));
    return gap >= NoticeableGap ? Weakness{Weakness::Spread, gap}
                                : Weakness{Weakness::OnlySpeed, std::max(gap, excess)};
}

} // namespace dotcade::reaction
