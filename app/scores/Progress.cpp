#include "Progress.h"

#include <cmath>

namespace dotcade {
namespace {

constexpr int TrendSteps = 40;
constexpr int MostBinSteps = 16;

/// A straight line fitted to the points near `round`, which unlike a moving mean does not lag at the ends.
double smoothed(const QList<Progress::Point>& points, double round, double reach)
{
    double weights = 0;
    double sumX = 0;
    double sumY = 0;
    double sumXX = 0;
    double sumXY = 0;
    for (const Progress::Point& point : points) {
        const double x = (point.middle() - round) / reach;
        const double weight = std::exp(-x * x / 2);
        weights += weight;
        sumX += weight * x;
        sumY += weight * point.score;
        sumXX += weight * x * x;
        sumXY += weight * x * point.score;
    }
    return (sumY * sumXX - sumX * sumXY) / (weights * sumXX - sumX * sumX);
}

QList<double> trendOf(const QList<Progress::Point>& points, int rounds)
{
    QList<double> trend;
    if (rounds >= 3) {
        const auto [low, high] = std::ranges::minmax(points, {}, &Progress::Point::score);
        for (int step = 0; step <= TrendSteps; ++step) {
            const double round = (rounds - 1.0) * step / TrendSteps;
            trend.append(
                std::clamp(smoothed(points, round, std::max(2.0, rounds / 6.0)), low.score, high.score));
        }
    }
    return trend;
}

/// As `statistics::quantile`, but by selection: sorting 100,000 scores would hold up the page.
double quantile(std::vector<int>& scores, double share)
{
    const double place = share * static_cast<double>(scores.size() - 1);
    const auto below = scores.begin() + static_cast<int>(place);
    std::ranges::nth_element(scores, below);
    const int above = below + 1 == scores.end() ? *below : *std::min_element(below + 1, scores.end());
    return std::lerp(*below, above, place - std::floor(place));
}

} // namespace

qint64 roundStep(double span, int parts)
{
    for (qint64 power = 1;; power *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (static_cast<double>(factor * power * parts) >= span) {
                return factor * power;
            }
        }
    }
}

Progress Progress::of(const QList<Sample>& samples, const Table& table)
{
    if (samples.isEmpty()) {
        return {};
    }
    Progress progress{.rounds = static_cast<int>(samples.size()),
                      .start = samples.first().playedAt,
                      .end = samples.last().playedAt};
    const int groupSize = (progress.rounds + MostPoints - 1) / MostPoints;
    QList<Point> groups;
    std::optional<Point> best;
    for (int first = 0; first < progress.rounds; first += groupSize) {
        const int last = std::min(first + groupSize, progress.rounds) - 1;
        double sum = 0;
        for (int round = first; round <= last; ++round) {
            const auto [score, playedAt] = samples[round];
            sum += score;
            if (!best || table.isBetter(score, static_cast<int>(best->score))) {
                best = {round, round, static_cast<double>(score), playedAt, true};
                ++progress.personalBests;
            }
        }
        groups.append({first, last, sum / (last - first + 1), samples[last].playedAt});
        const bool holdsBest = best && best->first >= first;
        if (holdsBest) {
            progress.points.append(*best);
        }
        if (!holdsBest || first < last) {
            progress.points.append(groups.last());
        }
    }
    std::ranges::stable_sort(progress.points, {}, &Point::middle);
    progress.trend = trendOf(groups, progress.rounds);
    return progress;
}

Progress Progress::of(const QList<Sample>& samples, const Table& table, History& history,
                      const QString& device)
{
    Progress progress = of(samples, table);
    progress.start = history.firstTimeOf(device, samples.value(0).score);
    for (Point& point : progress.points) {
        if (point.personalBest) {
            point.playedAt = history.firstTimeOf(device, static_cast<int>(point.score));
        }
    }
    return progress;
}

Spread Spread::of(const QList<Sample>& samples, const Table& table)
{
    if (samples.isEmpty()) {
        return {};
    }
    std::vector<int> scores(samples.size());
    std::ranges::transform(samples, scores.begin(), &Sample::score);
    const auto [low, high] = std::ranges::minmax(scores);

    Spread spread{.rounds = static_cast<int>(scores.size()),
                  .best = table.lowerIsBetter ? low : high,
                  .mean =
                      std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(scores.size()),
                  .median = quantile(scores, 0.5),
                  .lowerQuartile = quantile(scores, 0.25),
                  .upperQuartile = quantile(scores, 0.75)};
    // A few rounds in many bins would show no shape.
    const int steps = std::clamp(static_cast<int>(2 * std::sqrt(spread.rounds)), 4, MostBinSteps);
    spread.step = roundStep(static_cast<double>(high) - low, steps);
    spread.start = low - (low % spread.step + spread.step) % spread.step;
    spread.bins.resize((high - spread.start) / spread.step + 1);
    for (const int score : scores) {
        ++spread.bins[(score - spread.start) / spread.step];
    }
    return spread;
}

} // namespace dotcade
