#include "round/RoundAwards.h"

namespace dotcade {

void RoundAwards::show(const std::optional<StoredRound>& round, const std::optional<Standing>& standing)
{
    m_round = round;
    m_medalBefore = standing ? m_awards.medal(standing->previousBest) : MedalCount;
    emit changed();
}

void RoundAwards::setLevel(const std::optional<LevelInfo>& level)
{
    m_level = level;
    emit changed();
}

int RoundAwards::stars() const
{
    return m_round && m_level
               ? Awards::stars(*m_level, m_game.table(m_mode), m_round->score, m_round->assisted)
               : 0;
}

QString RoundAwards::title() const
{
    if (stars() > 0) {
        return stars() == MostStars ? tr("Perfect!") : tr("Solved!");
    }
    if (!m_round || !m_awards.hasMedals()) {
        return {};
    }
    const QString name = Awards::medalName(m_awards.medal(m_round->score));
    if (name.isEmpty()) {
        return tr("No medal this time");
    }
    if (!m_round->ranked) {
        return tr("As good as %1, but unranked").arg(name);
    }
    return isNew() ? tr("New medal: %1!").arg(name) : tr("%1 medal").arg(name);
}

QString RoundAwards::goal() const
{
    if (stars() == MostStars) {
        return tr("No solution is better.");
    }
    if (stars() > 0 && !m_level->isProved) {
        return tr("This board has too many ways to tell whether it can be done better.");
    }
    if (stars() > 0) {
        const QString par = format(m_level->par);
        return m_round->assisted
                   ? tr("For three stars, solve it in %1 without a hint.").arg(par)
                   : tr("It took %1. For three stars, solve it in %2.").arg(format(m_round->score), par);
    }
    if (title().isEmpty()) {
        return {};
    }
    const int next = m_awards.medal(m_round->score) + 1;
    if (next > MedalCount) {
        return tr("There is no higher medal.");
    }
    const int needed = m_awards.scoreFor(next);
    const QString text = needed > m_round->score ? tr("%1 is at %2: %3 more.") : tr("%1 is at %2: %3 less.");
    return text.arg(Awards::medalName(next), format(needed), format(std::abs(needed - m_round->score)));
}

} // namespace dotcade
