#include "round/NextSteps.h"

#include "LevelMap.h"

namespace dotcade {

NextSteps::NextSteps(Navigator& navigator, Game& game, const QString& mode, const PlayOptions& options,
                     const RoundResult& result)
    : m_navigator(navigator), m_game(game), m_mode(game.mode(mode)), m_difficulty(options.difficulty),
      m_nextLevel(m_mode.level ? LevelMap(game.plugin().levels()).after(mode) : QString()), m_result(result)
{
    connect(&result, &RoundResult::bestChanged, this, &NextSteps::changed);
}

QString NextSteps::level() const
{
    if (m_difficulty) {
        return m_game.levels()->makeNew;
    }
    return m_nextLevel.isEmpty() ? QString() : tr("Next level");
}

QString NextSteps::race() const
{
    if (!m_mode.rivals.isEmpty()) {
        return tr("Race %1").arg(nextRival().name);
    }
    return m_result.bestRound() && !m_mode.level ? tr("Race your best") : QString();
}

QString NextSteps::invitation() const
{
    return m_mode.invitation.isEmpty() ? QString() : tr("Try %1").arg(m_game.mode(m_mode.invitation).name);
}

QString NextSteps::invitationRule() const
{
    return m_mode.invitation.isEmpty() ? QString() : m_game.mode(m_mode.invitation).rule;
}

void NextSteps::playLevel()
{
    if (m_difficulty) {
        m_navigator.playNewLevel(m_game, {.difficulty = m_difficulty, .replaces = true});
    } else {
        m_navigator.openLevel(m_game, m_nextLevel, {.replaces = true});
    }
}

void NextSteps::startRace()
{
    if (m_mode.rivals.isEmpty()) {
        m_navigator.race(m_game, *m_result.bestRound(), Rival::Oneself, true);
    } else {
        m_navigator.play(m_game, m_mode.id, {.rival = {Rival::Bot, nextRival().bot}, .replaces = true});
    }
}

RivalInfo NextSteps::nextRival() const
{
    const std::optional<StoredRound>& best = m_result.bestRound();
    const int medal = best ? Awards(m_game, m_mode.id).medal(best->score) : 0;
    return m_mode.rivals[std::min(medal, MedalCount - 1)];
}

} // namespace dotcade
