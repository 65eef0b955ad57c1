#include "RoundReport.h"

#include "Wording.h"

#include <QLocale>

namespace dotcade::reaction {

void RoundReport::describe(const ReactionRules& rules)
{
    const std::vector<double> times = hitTimes(rules.trials());
    const Summary summary = summarize(times);
    const QString scored = rules.protocol().score == Protocol::Score::Mean
                               ? tr("Mean %1").arg(Wording::time(summary.mean))
                               : tr("Median %1").arg(Wording::time(summary.median));
    m_headline = times.empty() ? tr("No valid trial") : scored;
    const bool keptWatch = rules.protocol().isWatch() && rules.outcome().ranked && !times.empty();
    m_alertness = keptWatch ? Wording::reason(alertnessOf(rules.trials())) : QString();
    m_scoring = times.empty() ? QString() : scoringOf(rules, summary);
    m_figures.setFigures(figuresOf(rules, summary));
    m_histogram = histogramOf(times);
    markTrials(rules, times);
    chartSpread();
    emit changed();
}

double RoundReport::heightOf(double time) const
{
    const int span = std::max(1, m_histogram.end() - m_histogram.start);
    return std::clamp((time - m_histogram.start) / span, 0.0, 1.0);
}

void RoundReport::chartSpread()
{
    const std::vector<int>& counts = m_histogram.counts;
    ChartContent chart{.start = Wording::time(m_histogram.start),
                       .end = rangeOf(Histogram::Bins - 1),
                       .usual = static_cast<int>(std::ranges::max_element(counts) - counts.begin())};
    QStringList parts;
    for (int bin = 0; bin < std::ssize(counts); ++bin) {
        chart.points.append({(bin + 0.5) / Histogram::Bins,
                             static_cast<double>(counts[bin]) / counts[chart.usual],
                             rangeOf(bin) + " · " + tr("%Ln trial(s)", nullptr, counts[bin])});
        if (counts[bin] > 0) {
            parts.append(rangeOf(bin) + ": " + QLocale().toString(counts[bin]));
        }
    }
    chart.summary = tr("Histogram: %1").arg(parts.join("; "));
    m_spread.show(chart);
}

QString RoundReport::rangeOf(int bin) const
{
    const QLocale locale;
    const int from = m_histogram.start + bin * m_histogram.step;
    return bin == Histogram::Bins - 1
               ? tr("%1 ms or more").arg(locale.toString(from))
               : tr("%1 to %2 ms").arg(locale.toString(from), locale.toString(from + m_histogram.step - 1));
}

QList<Figure> RoundReport::figuresOf(const ReactionRules& rules, const Summary& summary)
{
    const QLocale locale;
    const TrialTally& tally = rules.tally();
    const auto given = [&tally](int hits, const QString& value) {
        return tally.hits >= hits ? value : QStringLiteral("–");
    };
    QList<Figure> figures{
        {tr("Mean"), given(1, Wording::time(summary.mean)), tr("The average of your times.")},
        {tr("Median"), given(1, Wording::time(summary.median)), tr("Half were faster, half slower.")},
        {tr("Standard deviation"), given(2, Wording::time(summary.standardDeviation)),
         tr("How much your times vary. Less is steadier.")},
        {tr("Errors"), locale.toString(tally.errors), tr("False starts, time-outs and wrong presses.")}};
    const bool isVigilance = rules.protocol().isWatch();
    // Where the player must decide, 355 ms is an ordinary time.
    if (!rules.protocol().needsDecision()) {
        figures.append({tr("Lapses"), locale.toString(rules.outcome().figures.at("lapses")),
                        isVigilance ? tr("Times of 355 ms or more, and time-outs, when attention slipped.")
                                    : tr("Times of 355 ms or more, when attention slipped.")});
    }
    if (isVigilance) {
        figures += {{tr("False starts"), locale.toString(tally.falseStarts),
                     tr("Presses before the box or under 100 ms after.")},
                    {tr("Response speed"), given(1, tr("%1/s").arg(locale.toString(summary.speed, 'f', 2))),
                     tr("The average of 1000 divided by each time. More is faster.")},
                    {tr("Fastest tenth"), given(1, Wording::time(summary.fastestTenth)),
                     tr("Your average at your best.")},
                    {tr("Slowest tenth"), given(1, Wording::time(summary.slowestTenth)),
                     tr("Your average at your slowest.")}};
    }
    return figures;
}

QString RoundReport::scoringOf(const ReactionRules& rules, const Summary& summary)
{
    if (rules.protocol().score == Protocol::Score::Mean) {
        return tr("The score is the mean.");
    }
    return tr("The score is the median plus 50 ms for each error: %1 + %2.")
        .arg(Wording::time(summary.median), Wording::time(ReactionRules::Penalty * rules.tally().errors));
}

void RoundReport::markTrials(const ReactionRules& rules, std::span<const double> times)
{
    const double fastest = times.empty() ? -1 : std::ranges::min(times);
    const auto length = static_cast<double>(std::max<Millis>(1, rules.now()));
    m_slowest = times.empty() ? 0 : qRound(std::ranges::max(times));
    ChartContent chart{.start = tr("Start"),
                       .end = tr("%1 s").arg(QLocale().toString(qRound(length / 1000)))};
    QList<TrialMark> marks;
    QStringList texts;
    for (const Trial& trial : rules.trials()) {
        if (trial.result == Result::Voided) {
            continue;
        }
        const int time = trial.result == Result::Hit && trial.response ? trial.response->time : 0;
        texts.append(Wording::result(trial));
        marks.append({.time = time,
                      .across = static_cast<double>(trial.endedAt) / length,
                      .up = isError(trial.result) ? 1 : heightOf(time),
                      .offScale = time > m_histogram.end(),
                      .error = isError(trial.result),
                      .fastest = time == fastest,
                      .result = texts.last(),
                      .reading = tr("Trial %L1: %2").arg(texts.size()).arg(texts.last())});
        chart.points.append({marks.last().across, marks.last().up, marks.last().reading});
    }
    for (int bin = 0; !times.empty() && bin <= Histogram::Bins; bin += 4) {
        const int time = m_histogram.start + bin * m_histogram.step;
        chart.ticks.append({.up = heightOf(time), .reading = QLocale().toString(time)});
    }
    chart.summary = tr("Trials in order: %1").arg(texts.join("; "));
    m_marks.setRows(marks);
    m_timeline.show(chart);
}

} // namespace dotcade::reaction
