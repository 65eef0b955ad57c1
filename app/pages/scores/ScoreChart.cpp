#include "scores/ScoreChart.h"

#include "Dates.h"

#include <QLocale>

#include <cmath>

namespace dotcade {
namespace {

/// Round numbers around all of the points.
struct Axis {
    explicit Axis(const QList<Progress::Point>& points)
    {
        const auto [least, most] = std::ranges::minmax(points, {}, &Progress::Point::score);
        step = static_cast<double>(roundStep(most.score - least.score, 4));
        low = std::floor(least.score / step) * step;
        steps = static_cast<int>(std::ceil((most.score - low) / step));
        if (steps == 0) { // Equal scores lie in the middle.
            low -= step;
            steps = 2;
        }
    }

    double shareOf(double score) const { return (score - low) / (step * steps); }

    double low = 0;
    double step = 1;
    int steps = 1;
};

} // namespace

ChartContent ScoreChart::of(const Progress& progress, Marks marks) const
{
    if (progress.rounds == 0) {
        return {};
    }
    ChartContent chart;
    const Axis axis(progress.points);
    for (int tick = 0; tick <= axis.steps; ++tick) {
        const double score = axis.low + tick * axis.step;
        chart.ticks.append({.up = axis.shareOf(score), .reading = QLocale().toString(qRound64(score))});
    }
    for (const Progress::Point& point : progress.points) {
        const bool isBest = marks == Marks::PersonalBests && point.personalBest;
        const bool isLast = marks == Marks::LastRound && point.last == progress.rounds - 1;
        QString text = format(point.score) + " · " + formatDate(utcTime(point.playedAt));
        if (point.first < point.last) {
            text = tr("Rounds %L1 to %L2: mean %3")
                       .arg(point.first + 1)
                       .arg(point.last + 1)
                       .arg(format(point.score));
        } else if (isBest) {
            text += " · " + tr("Personal best");
        }
        chart.points.append({progress.rounds > 1 ? point.middle() / (progress.rounds - 1) : 0.5,
                             axis.shareOf(point.score), text, isBest || isLast});
    }
    for (int step = 0; step < progress.trend.size(); ++step) {
        chart.trend += QString(step == 0 ? "M%1 %2" : "L%1 %2")
                           .arg(step / static_cast<double>(progress.trend.size() - 1), 0, 'f', 4)
                           .arg(1 - axis.shareOf(progress.trend[step]), 0, 'f', 4);
    }
    chart.usual = static_cast<int>(chart.points.size()) - 1;
    chart.start = formatDate(utcTime(progress.start));
    chart.end = formatDate(utcTime(progress.end));
    chart.summary = describeTrend(progress);
    if (marks == Marks::PersonalBests) {
        chart.summary += ' ' + tr("%Ln personal best(s).", nullptr, progress.personalBests);
    }
    return chart;
}

ChartContent ScoreChart::of(const Spread& spread) const
{
    if (spread.rounds == 0) {
        return {};
    }
    ChartContent chart;
    chart.usual = static_cast<int>(std::ranges::max_element(spread.bins) - spread.bins.begin());
    qint64 from = spread.start;
    for (const int count : spread.bins) {
        const QString last = format(static_cast<double>(from + spread.step - 1));
        const QString range = spread.step == 1 ? last : tr("%L1 to %2").arg(from).arg(last);
        chart.points.append(
            {(static_cast<double>(chart.points.size()) + 0.5) / static_cast<double>(spread.bins.size()),
             static_cast<double>(count) / spread.bins[chart.usual],
             range + " · " + tr("%Ln round(s)", nullptr, count)});
        from += spread.step;
    }
    chart.start = format(static_cast<double>(spread.start));
    chart.end = format(static_cast<double>(from - 1));
    chart.summary = spread.rounds < 4 ? tr("The median is %1.").arg(format(spread.median))
                                      : tr("The middle half lies between %1 and %2.")
                                            .arg(format(spread.lowerQuartile), format(spread.upperQuartile));
    return chart;
}

QString ScoreChart::format(double score) const
{
    const double largest = std::numeric_limits<int>::max();
    return m_game.format(m_mode, static_cast<int>(std::lround(std::clamp(score, -largest, largest))));
}

QString ScoreChart::describeTrend(const Progress& progress) const
{
    if (progress.trend.isEmpty()) {
        return tr("A trend shows from the third round on.");
    }
    const double from = progress.trend.first();
    const double to = progress.trend.last();
    if (std::abs(to - from) <= std::max(1.0, std::abs(from) / 50)) {
        return tr("Steady at about %1.").arg(format(to));
    }
    return ((to < from) == m_game.table(m_mode).lowerIsBetter ? tr("Improving, from about %1 to %2.")
                                                              : tr("Slipping, from about %1 to %2."))
        .arg(format(from), format(to));
}

} // namespace dotcade
