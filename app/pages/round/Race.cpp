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
        connect(&round, &Round::phaseChanged, this, &Race::conclude);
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
    if (m_rivalIsOut && m_lead) {
        return (*m_lead > 0 ? tr("%1 ended at %2 · %3 ahead") : tr("%1 ended at %2 · %3 to go"))
            .arg(rivalName(), format(m_pace.finalScore()), format(*m_lead > 0 ? *m_lead : 1 - *m_lead));
    }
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

Contest Race::contest() const
{
    if (m_round.phase() != Round::Over || m_record.isEmpty()) {
        return {};
    }
    return Contest::between(m_game, m_round.mode().id, m_round.rules().outcome().score, m_pace.finalScore(),
                            rivalName());
}

QString Race::advice() const
{
    const std::optional<Pace::Setback> setback = m_ownPace ? m_ownPace->worstAgainst(m_pace) : std::nullopt;
    // A round that ran out of lives has only that to work on, and the game knows how they went.
    if (!setback || (m_ownPace->endsWellBefore(m_pace) && !m_round.mode().endless)) {
        return {};
    }
    const QStringList advice{tr("%1 gained %2 on you in the first third. Work on your start."),
                             tr("%1 gained %2 on you in the second third. Work on the middle."),
                             tr("%1 gained %2 on you in the last third. Work on your finish.")};
    return advice[setback->third].arg(rivalName(), format(setback->points));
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
                    conclude();
                    Announcer::say(contest().verdict);
                }
            });
    }
    followPlay();
}

void Race::followPlay()
{
    const std::optional<int> lead = m_pace.lead(m_round.rules());
    const std::optional<int> beside = m_pace.scoreBeside(m_round.rules());
    const bool isOut =
        m_pace.hasEndedBefore(m_round.rules()) && !m_game.table(m_round.mode().id).lowerIsBetter;
    if (lead == m_lead && beside == m_beside && isOut == m_rivalIsOut) {
        return;
    }
    if (m_round.isRunning() && (lead > 0) != (m_lead > 0)) {
        Announcer::say(lead > 0 ? tr("You lead") : tr("%1 has caught up").arg(rivalName()));
    }
    m_lead = lead;
    m_beside = beside;
    m_rivalIsOut = isOut;
    emit changed();
}

void Race::conclude()
{
    m_ownPace.reset();
    emit changed();
    if (contest().verdict.isEmpty()) {
        return;
    }
    emit decided();
    inBackground(
        this, [&game = m_game, record = toBytes(m_round.record())] { return Pace::inSteps(game, record); },
        [this](const Pace& pace) {
            if (m_round.phase() == Round::Over) {
                m_ownPace = pace;
                emit decided();
            }
        });
}

} // namespace dotcade
