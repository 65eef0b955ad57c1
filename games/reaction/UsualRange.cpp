#include "UsualRange.h"

#include "Wording.h"
#include "core/Replay.h"
#include "core/Statistics.h"
#include "host/Background.h"
#include "rules/Summary.h"

#include <QLocale>

namespace dotcade::reaction {
namespace {

Job<std::vector<double>> hitTimesIn(QList<RoundRecord> records, Protocol protocol,
                                    std::optional<InputKind> input)
{
    std::vector<double> times;
    for (const RoundRecord& record : std::as_const(records)) {
        ReactionRules rules(protocol, record.seed);
        const bool isSound = co_await replayInSteps(rules, record);
        if (input && isSound) {
            std::ranges::copy(hitTimes(rules.trials(), input), std::back_inserter(times));
        }
    }
    co_return times;
}

} // namespace

void UsualRange::find(const ReactionRules& played, const QList<RoundRecord>& earlier)
{
    const std::optional<InputKind> input = mainInput(played.trials());
    inBackground(&m_request.emplace(), std::bind_front(hitTimesIn, earlier, played.protocol(), input),
                 [this, input](const std::vector<double>& times) {
                     m_input = input;
                     m_times = times;
                     emit changed();
                 });
}

void UsualRange::clear()
{
    m_request.reset();
    m_input.reset();
    m_times.clear();
    emit changed();
}

double UsualRange::low() const
{
    return statistics::quantile(m_times, 0.25);
}

double UsualRange::high() const
{
    return statistics::quantile(m_times, 0.75);
}

QString UsualRange::text() const
{
    if (!isKnown()) {
        return {};
    }
    return tr("Your usual range is %1 to %2 ms")
        .arg(QLocale().toString(qRound(low())), QLocale().toString(qRound(high())));
}

QString UsualRange::note() const
{
    if (!m_input) {
        return {};
    }
    const QString basis = isKnown() ? tr("That is the middle half of %Ln earlier times.", nullptr,
                                         static_cast<int>(m_times.size()))
                                    : tr("Your usual range appears once you have five earlier times.");
    return basis + ' ' + Wording::device(*m_input);
}

} // namespace dotcade::reaction
