#include "RoundReport.h"

#include "Wording.h"

#include <QLocale>

namespace dotcade::reaction {

void RoundReport::describe(const ReactionRules& rules)
{
    const std::vector<double> times = hitTimes(rules.trials());
    const Summary summary = summarize(times);
    m_headline = times.empty() ? tr("No valid trial") : tr("Median %1").arg(Wording::time(summary.median));
    m_scoring = times.empty() ? QString() : scoringOf(rules, summary);
    m_figures.setFigures(figuresOf(rules, summary));
    m_duration = tr("%1 s").arg(QLocale().toString(qRound(static_cast<double>(rules.now()) / 1000)));
    m_histogram = histogramOf(times);
    markTrials(rules, times);
    emit changed();
}

QString RoundReport::binsText() const
{
    const QLocale locale;
    QStringList parts;
    for (int bin = 0; bin < std::ssize(m_histogram.counts); ++bin) {
        if (m_histogram.counts[bin] == 0) {
            continue;
        }
        const int from = m_histogram.start + bin * m_histogram.step;
        const QString range =
            bin == Histogram::Bins - 1
                ? tr("%1 ms or more").arg(locale.toString(from))
                : tr("%1 to %2 ms").arg(locale.toString(from), locale.toString(from + m_histogram.step - 1));
        parts.append(range + ": " + locale.toString(m_histogram.counts[bin]));
    }
    return parts.join("; ");
}

int RoundReport::largestBin() const
{
    return m_histogram.counts.empty() ? 0 : std::ranges::max(m_histogram.counts);
}

QList<Figure> RoundReport::figuresOf(const ReactionRules& rules, const Summary& summary)
{
    const QLocale locale;
    const TrialTally& tally = rules.tally();
    const auto given = [&tally](int hits, const QString& value) {
        return tally.hits >= hits ? value : QStringLiteral("–");
    };
    const bool hasToDecide = rules.protocol().score == Protocol::Score::MedianWithPenalty;
    QList<Figure> figures{
        {tr("Mean"), given(1, Wording::time(summary.mean)), tr("The average of your times.")},
        {tr("Median"), given(1, Wording::time(summary.median)), tr("Half were faster, half slower.")},
        {tr("Standard deviation"), given(2, Wording::time(summary.standardDeviation)),
         tr("How much your times vary. Less is steadier.")},
        {tr("Errors"), locale.toString(tally.errors), tr("False starts, time-outs and wrong presses.")},
        {tr("Lapses"), locale.toString(summary.lapses),
         hasToDecide ? tr("Times of 355 ms or more. Deciding takes time, so expect some.")
                     : tr("Times of 355 ms or more, when attention slipped.")}};
    if (rules.protocol().unit == Protocol::Unit::Milliseconds) {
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
    m_marks.clear();
    QStringList texts;
    for (const Trial& trial : rules.trials()) {
        if (trial.result == Result::Voided) {
            continue;
        }
        const int time = trial.result == Result::Hit && trial.response ? trial.response->time : 0;
        texts.append(Wording::result(trial));
        m_marks.append(QVariant::fromValue(TrialMark{.time = time,
                                                     .position = static_cast<double>(trial.endedAt) / length,
                                                     .error = isError(trial.result),
                                                     .fastest = time == fastest,
                                                     .text = texts.last()}));
    }
    m_marksText = texts.join("; ");
}

} // namespace dotcade::reaction
