#include "round/LivePace.h"

#include "host/Background.h"

namespace dotcade {

LivePace::LivePace(const Game& game, const Round& round) : m_game(game), m_round(round)
{
    connect(&round, &Round::advanced, this, &LivePace::update);
}

QString LivePace::text() const
{
    if (!m_lead) {
        return {};
    }
    if (*m_lead == 0) {
        return tr("Level with your best");
    }
    return (isAhead() ? tr("%1 ahead of your best") : tr("%1 behind your best"))
        .arg(m_game.format(m_round.mode().id, std::abs(*m_lead)));
}

void LivePace::compareWith(const QByteArray& record)
{
    if (std::exchange(m_record, record) == record) {
        return;
    }
    inBackground(
        this, [&game = m_game, record] { return Pace::inSteps(game, record); },
        [this, record](const Pace& pace) {
            if (record == m_record) {
                m_pace = pace;
                update();
            }
        });
}

void LivePace::update()
{
    if (const std::optional<int> lead = m_pace.lead(m_round.rules()); std::exchange(m_lead, lead) != lead) {
        emit changed();
    }
}

} // namespace dotcade
