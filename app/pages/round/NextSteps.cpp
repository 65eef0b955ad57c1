#include "round/NextSteps.h"

#include "Wins.h"

namespace dotcade {

NextSteps::NextSteps(const RoundContext& context, Game& game, const QString& mode,
                     const RoundKind::Terms& terms, const RoundResult& result, const Race& race)
    : m_navigator(context.navigator), m_rounds(context.rounds), m_game(game), m_mode(game.mode(mode)),
      m_ladder{m_mode.rivals}, m_terms(terms), m_result(result), m_race(race)
{
    connect(&result, &RoundResult::bestChanged, this, &NextSteps::changed);
    if (!m_mode.rivals.isEmpty()) {
        context.scores.read(
            this,
            [id = game.id(), mode, player = context.settings.player()](ScoreStore& store) {
                return Wins(store).beatenIn(id, mode, player);
            },
            [this](const QStringList& bots) {
                m_ladder.beaten = bots;
                emit changed();
            });
    }
}

ActionList::Action NextSteps::onward()
{
    switch (m_terms.onward.step) {
    case RoundKind::Onward::Close:
        return {tr("Done"), [this] { m_navigator.back(); }};
    case RoundKind::Onward::NextLevel:
        return {tr("Next level"), [this] { m_rounds.openLevelAfter(m_game, m_mode.id); }};
    case RoundKind::Onward::NewLevel:
        return {m_game.levels()->makeNew,
                [this] { m_rounds.makeLevel(m_game, m_terms.onward.difficulty, Navigator::InPlaceOfTop); }};
    case RoundKind::Onward::None:
        break;
    }
    const int above = m_ladder.rungOf(m_terms.rival.name) + 1;
    if (m_terms.rival.kind == Rival::Bot && m_race.contest().isWon && above < m_mode.rivals.size()) {
        const RivalInfo rival = m_mode.rivals[above];
        return {tr("Race %1").arg(rival.name),
                [this, rival] { m_rounds.raceBot(m_game, m_mode.id, rival.bot, Navigator::InPlaceOfTop); }};
    }
    if (const std::optional<ModeInfo> earned = modeJustEarned()) {
        return {tr("Try %1").arg(earned->name),
                [this, earned] { m_rounds.open(m_game, earned->id, Navigator::InPlaceOfTop); }, earned->rule};
    }
    return {};
}

QString NextSteps::race() const
{
    if (!m_terms.offersRaces || m_terms.rival.kind == Rival::Bot) {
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
    return m_mode.rivals.value(m_ladder.next(), m_mode.rivals.last());
}

std::optional<ModeInfo> NextSteps::modeJustEarned() const
{
    for (const ModeInfo& mode : m_game.modes()) {
        if (mode.requirement && mode.requirement->mode == m_mode.id &&
            m_result.awards()->hasJustWon(mode.requirement->medal)) {
            return mode;
        }
    }
    return {};
}

} // namespace dotcade
