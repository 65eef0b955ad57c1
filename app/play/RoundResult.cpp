#include "play/RoundResult.h"

#include <QLocale>

namespace dotcade {

QString RoundResult::score() const
{
    return m_round ? QLocale().toString(m_round->score) : QString();
}

void RoundResult::clear()
{
    m_ready = m_newBest = false;
    m_round.reset();
    m_remark.clear();
    emit changed();
}

void RoundResult::show(const std::optional<StoredRound>& round, const QString& remark, bool newBest)
{
    m_ready = true;
    m_round = round;
    m_remark = remark;
    m_newBest = newBest;
    emit changed();
}

void RoundResult::showRanked(const StoredRound& round, const Standing& standing)
{
    const std::optional<int> before = standing.previousBest;
    const bool newBest = !before || m_game.table(round.mode).isBetter(round.score, *before);
    QString remark = tr("Rank %L1 of %L2").arg(standing.rank).arg(standing.count);
    if (before && *before != round.score) {
        const QString gap = m_game.format(std::abs(round.score - *before));
        remark += '\n' + (newBest ? tr("%1 better than your last best") : tr("%1 from your best")).arg(gap);
    }
    show(round, remark, newBest);
}

} // namespace dotcade
