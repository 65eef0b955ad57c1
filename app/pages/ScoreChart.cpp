#include "pages/ScoreChart.h"

#include "Game.h"
#include "pages/Dates.h"
#include "scores/Progress.h"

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

void ScoreChart::show(const Progress& progress, Marks marks)
{
    reset(progress.rounds);
    if (progress.rounds == 0) {
        emit changed();
        return;
    }
    const Axis axis(progress.points);
    for (int tick = 0; tick <= axis.steps; ++tick) {
        const double score = axis.low + tick * axis.step;
        m_ticks.append(
            QVariantMap{{"y", axis.shareOf(score)}, {"text", QLocale().toString(qRound64(score))}});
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
        m_points.append(QVariantMap{{"x", progress.rounds > 1 ? point.middle() / (progress.rounds - 1) : 0.5},
                                    {"y", axis.shareOf(point.score)},
                                    {"marked", isBest || isLast},
                                    {"text", text}});
    }
    for (int step = 0; step < progress.trend.size(); ++step) {
        m_trend += QString(step == 0 ? "M%1 %2" : "L%1 %2")
                       .arg(step / static_cast<double>(progress.trend.size() - 1), 0, 'f', 4)
                       .arg(1 - axis.shareOf(progress.trend[step]), 0, 'f', 4);
    }
    m_usual = static_cast<int>(m_points.size()) - 1;
    m_start = formatDate(utcTime(progress.start));
    m_end = formatDate(utcTime(progress.end));
    m_summary = describeTrend(progress);
    if (marks == Marks::PersonalBests) {
        m_summary += ' ' + tr("%Ln personal best(s).", nullptr, progress.personalBests);
    }
    emit changed();
}

void ScoreChart::show(const Spread& spread)
{
    reset(spread.rounds);
    if (spread.rounds == 0) {
        emit changed();
        return;
    }
    m_usual = static_cast<int>(std::ranges::max_element(spread.bins) - spread.bins.begin());
    qint64 from = spread.start;
    for (const int count : spread.bins) {
        const QString last = format(static_cast<double>(from + spread.step - 1));
        const QString range = spread.step == 1 ? last : tr("%L1 to %2").arg(from).arg(last);
        m_points.append(QVariantMap{
            {"x", (static_cast<double>(m_points.size()) + 0.5) / static_cast<double>(spread.bins.size())},
            {"y", static_cast<double>(count) / spread.bins[m_usual]},
            {"text", range + " · " + tr("%Ln round(s)", nullptr, count)}});
        from += spread.step;
    }
    m_start = format(static_cast<double>(spread.start));
    m_end = format(static_cast<double>(from - 1));
    m_summary = spread.rounds < 4 ? tr("The median is %1.").arg(format(spread.median))
                                  : tr("The middle half lies between %1 and %2.")
                                        .arg(format(spread.lowerQuartile), format(spread.upperQuartile));
    emit changed();
}

void ScoreChart::reset(int rounds)
{
    m_rounds = rounds;
    m_points = m_ticks = {};
    m_trend = m_start = m_end = m_summary = QString();
}

QString ScoreChart::format(double score) const
{
    const double largest = std::numeric_limits<int>::max();
    return m_game.format(static_cast<int>(std::lround(std::clamp(score, -largest, largest))));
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
    return ((to < from) == m_game.info().lowerIsBetter ? tr("Improving, from about %1 to %2.")
                                                       : tr("Slipping, from about %1 to %2."))
        .arg(format(from), format(to));
}

} // namespace dotcade
