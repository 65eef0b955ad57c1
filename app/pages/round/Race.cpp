#include "round/Race.h"

#include "Players.h"
#include "RecordBytes.h"
#include "Simulation.h"
#include "host/Announcer.h"
#include "host/Background.h"

namespace dotcade {

Race::Race(const Game& game, const Round& round, Rival rival)
    : m_game(game), m_round(round), m_rival(std::move(rival))
{
    if (m_rival.kind == Rival::Bot &&
        std::ranges::count(round.mode().rivals, m_rival.name, &RivalInfo::bot) == 0) {
        m_rival = {}; // A kept round may come from a build with other rivals.
    }
    if (isOn()) {
        connect(&round, &Round::rulesReplaced, this, &Race::followSeed);
        connect(&round, &Round::advanced, this, &Race::followPlay);
        connect(&round, &Round::phaseChanged, this, &Race::changed);
    }
}

QString Race::rivalName() const
{
    switch (m_rival.kind) {
    case Rival::Bot:
        return std::ranges::find(m_round.mode().rivals, m_rival.name, &RivalInfo::bot)->name;
    case Rival::Oneself:
        return tr("Your earlier round");
    case Rival::Player:
        return shownName(m_rival.name);
    case Rival::Friend:
        return tr("Your friend");
    case Rival::None:
        break;
    }
    return {};
}

QString Race::caption() const
{
    const bool countsUp = !m_game.table(m_round.mode().id).lowerIsBetter;
    QStringList parts{rivalName()};
    if (m_beside || countsUp) {
        parts.first() += ' ' + format(m_beside.value_or(0));
    }
    if (m_rival.kind != Rival::Bot && m_pace.finalScore()) {
        parts.append(tr("Beat %1").arg(format(m_pace.finalScore())));
    }
    return parts.join(" · ");
}

double Race::share() const
{
    // A lead of a quarter of the rival's whole score fills the bar.
    const double full = std::max(4, m_pace.finalScore().value_or(0)) / 4.0;
    return std::clamp(0.5 + m_lead.value_or(0) / full / 2, 0.0, 1.0);
}

QString Race::verdict() const
{
    if (m_round.phase() != Round::Over || m_record.isEmpty()) {
        return {};
    }
    const std::optional<int> mine = m_round.rules().outcome().score;
    const std::optional<int> theirs = m_pace.finalScore();
    if (mine == theirs) {
        return tr("A tie");
    }
    if (!mine || !theirs) {
        return mine ? tr("You win") : tr("%1 wins").arg(rivalName());
    }
    const QString gap = format(std::abs(*mine - *theirs));
    return m_game.table(m_round.mode().id).isBetter(*mine, *theirs)
               ? tr("You win by %1").arg(gap)
               : tr("%1 wins by %2").arg(rivalName(), gap);
}

QString Race::rivalScore() const
{
    return verdict().isEmpty() ? QString() : format(m_pace.finalScore());
}

QString Race::format(std::optional<int> score) const
{
    return score ? m_game.format(m_round.mode().id, *score) : QStringLiteral("–");
}

void Race::followSeed()
{
    const Seed seed = m_round.record().seed;
    if (std::exchange(m_seed, seed) != seed) {
        m_record.clear();
        m_pace = {};
        inBackground(
            this,
            [&game = m_game, mode = m_round.mode().id, rival = m_rival,
             seed]() -> Job<std::pair<QByteArray, Pace>> {
                QByteArray record = rival.record;
                if (rival.kind == Rival::Bot) {
                    record = toBytes(co_await recordOfBotInSteps(game, mode, rival.name, seed));
                }
                Pace pace = co_await Pace::inSteps(game, record);
                co_return std::pair(record, std::move(pace));
            },
            [this, seed](const auto& found) {
                if (seed == m_seed) {
                    std::tie(m_record, m_pace) = found;
                    followPlay();
                    emit changed();
                    Announcer::say(verdict());
                }
            });
    }
    followPlay();
}

void Race::followPlay()
{
    const std::optional<int> lead = m_pace.lead(m_round.rules());
    const std::optional<int> beside = m_pace.scoreBeside(m_round.rules());
    if (lead == m_lead && beside == m_beside) {
        return;
    }
    if (m_round.isRunning() && (lead > 0) != (m_lead > 0)) {
        Announcer::say(lead > 0 ? tr("You lead") : tr("%1 has caught up").arg(rivalName()));
    }
    m_lead = lead;
    m_beside = beside;
    emit changed();
}

} // namespace dotcade
