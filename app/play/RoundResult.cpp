#include "play/RoundResult.h"

#include <QLocale>

namespace dotcade {

QString RoundResult::score() const
{
    return m_shown && m_shown->score ? QLocale().toString(*m_shown->score) : QString();
}

void RoundResult::clear()
{
    show({});
}

void RoundResult::showUnstored(std::optional<int> score, const QString& why)
{
    show(Shown{.score = score, .remark = why});
}

void RoundResult::showStored(const StoredRound& round, const Standing& standing, const QString& whyUnranked)
{
    Shown shown{.uid = round.uid, .score = round.score, .remark = whyUnranked};
    if (round.ranked) {
        const std::optional<int> before = standing.previousBest;
        shown.newBest = !before || m_game.table(round.mode).isBetter(round.score, *before);
        shown.remark = tr("Rank %L1 of %L2").arg(standing.rank).arg(standing.count);
        if (before && *before != round.score) {
            const QString gap = m_game.format(std::abs(round.score - *before));
            shown.remark +=
                '\n' +
                (shown.newBest ? tr("%1 better than your last best") : tr("%1 from your best")).arg(gap);
        }
    }
    show(shown);
}

void RoundResult::show(std::optional<Shown> shown)
{
    m_shown = std::move(shown);
    emit changed();
}

} // namespace dotcade
