#include "round/NextSteps.h"

namespace dotcade {

NextSteps::NextSteps(Navigator& navigator, RoundStarter& rounds, Game& game, const QString& mode,
                     const RoundKind::Terms& terms, const RoundResult& result)
    : m_navigator(navigator), m_rounds(rounds), m_game(game), m_mode(game.mode(mode)), m_terms(terms),
      m_result(result)
{
    connect(&result, &RoundResult::bestChanged, this, &NextSteps::changed);
}

QString NextSteps::onward() const
{
    switch (m_terms.onward.step) {
    case RoundKind::Onward::Close:
        return tr("Done");
    case RoundKind::Onward::NextLevel:
        return tr("Next level");
    case RoundKind::Onward::NewLevel:
        return m_game.levels()->makeNew;
    case RoundKind::Onward::None:
        break;
    }
    return {};
}

QString NextSteps::race() const
{
    if (!m_terms.offersRaces) {
        return {};
    }
    if (!m_mode.rivals.isEmpty()) {
        return tr("Race %1").arg(nextRival().name);
    }
    return m_result.bestRound() ? tr("Race your best") : QString();
}

QString NextSteps::invitation() const
{
    return m_mode.invitation.isEmpty() ? QString() : tr("Try %1").arg(m_game.mode(m_mode.invitation).name);
}

QString NextSteps::invitationRule() const
{
    return m_mode.invitation.isEmpty() ? QString() : m_game.mode(m_mode.invitation).rule;
}

void NextSteps::goOn()
{
    switch (m_terms.onward.step) {
    case RoundKind::Onward::Close:
        m_navigator.back();
        break;
    case RoundKind::Onward::NextLevel:
        m_rounds.openLevelAfter(m_game, m_mode.id);
        break;
    case RoundKind::Onward::NewLevel:
        m_rounds.makeLevel(m_game, m_terms.onward.difficulty, Navigator::InPlaceOfTop);
        break;
    case RoundKind::Onward::None:
        break;
    }
}

void NextSteps::startRace()
{
    if (m_mode.rivals.isEmpty()) {
        m_rounds.race(m_game, *m_result.bestRound(), Rival::Oneself, Navigator::InPlaceOfTop);
    } else {
        m_rounds.raceBot(m_game, m_mode.id, nextRival().bot, Navigator::InPlaceOfTop);
    }
}

void NextSteps::acceptInvitation()
{
    m_rounds.open(m_game, m_mode.invitation, Navigator::InPlaceOfTop);
}

RivalInfo NextSteps::nextRival() const
{
    const std::optional<StoredRound>& best = m_result.bestRound();
    const int medal = best ? Awards(m_game, m_mode.id).medal(best->score) : 0;
    return m_mode.rivals[std::min(medal, MedalCount - 1)];
}

} // namespace dotcade
