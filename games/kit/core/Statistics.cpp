#include "core/Statistics.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace dotcade::statistics {

double mean(std::span<const double> values)
{
    return values.empty()
               ? 0
               : std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double standardDeviation(std::span<const double> values)
{
    if (values.size() < 2) {
        return 0;
    }
    const double centre = mean(values);
    double squares = 0;
    for (const double value : values) {
        squares += (value - centre) * (value - centre);
    }
    return std::sqrt(squares / static_cast<double>(values.size() - 1));
}

double standardError(std::span<const double> values)
{
    return values.empty() ? 0 : standardDeviation(values) / std::sqrt(static_cast<double>(values.size()));
}

double quantile(std::span<const double> values, double share)
{
    if (values.empty()) {
        return 0;
    }
    std::vector<double> sorted(values.begin(), values.end());
    std::ranges::sort(sorted);
    const double position = share * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(position);
    const std::size_t above = std::min(below + 1, sorted.size() - 1);
    return std::lerp(sorted[below], sorted[above], position - static_cast<double>(below));
}

double median(std::span<const double> values)
{
    return quantile(values, 0.5);
}

} // namespace dotcade::statistics
