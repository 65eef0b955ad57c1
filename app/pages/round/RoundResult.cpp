#include "round/RoundResult.h"

#include "RankingWords.h"
#include "scores/ScoreChart.h"

#include <QLocale>

namespace dotcade {

QString RoundResult::score() const
{
    return m_round ? QLocale().toString(m_round->score) : QString();
}

void RoundResult::load()
{
    m_scores.read(
        this,
        [table = m_table, player = m_player](ScoreStore& store) {
            return std::pair(store.best(table.wholeMode(), player), store.top(table, 5));
        },
        [this](const auto& found) {
            m_best = found.first;
            m_top.setRows(RoundRow::of(m_game, found.second));
            emit bestChanged();
        });
    loadRecent();
}

void RoundResult::loadRecent()
{
    const StoredRound last = round();
    if (last.uid.isEmpty() || !last.ranked || last.epoch != m_table.epoch) {
        m_recent.show({});
        return;
    }
    m_scores.read(
        this,
        [table = m_table, last](ScoreStore& store) {
            if (!store.find(last.uid)) {
                return Progress(); // Deleted, or not saved yet.
            }
            History history(store, table, last.player);
            return Progress::of(history.samples(last.device, 30, last.playedAt.toMSecsSinceEpoch()), table);
        },
        [this, last](const Progress& progress) {
            if (last.uid == uid()) {
                m_recent.show(ScoreChart(m_game, m_table.mode).of(progress, ScoreChart::Marks::LastRound));
            }
        });
}

void RoundResult::clear()
{
    m_ready = m_unsaved = m_newBest = false;
    m_round.reset();
    m_remark.clear();
    m_recent.show({});
    m_awards.show({}, {});
    emit changed();
}

void RoundResult::show(const std::optional<StoredRound>& round, const QString& remark,
                       const std::optional<Standing>& standing)
{
    m_ready = true;
    m_unsaved = false;
    m_round = round;
    m_remark = remark;
    m_rank = standing ? tr("Rank %L1 of %L2").arg(standing->rank).arg(standing->count) : QString();
    m_newBest =
        standing && (!standing->previousBest || m_table.isBetter(round->score, *standing->previousBest));
    m_awards.show(round, standing);
    emit changed();
}

void RoundResult::showUnsaved(const StoredRound& round)
{
    show(round, tr("Not saved yet."));
    m_unsaved = true;
}

void RoundResult::showUnranked(const std::optional<StoredRound>& round, Ranking ranking)
{
    const bool starsTellIt = ranking == Ranking::Helped && m_awards.givesStars();
    show(round, starsTellIt ? QString() : RankingWords::reason(ranking));
}

void RoundResult::showRanked(const StoredRound& round, const Standing& standing)
{
    const std::optional<int> before = standing.previousBest;
    if (m_awards.givesStars()) {
        show(round, {}, standing); // Its stars say enough.
        return;
    }
    QString remark;
    if (before && *before != round.score) {
        const QString gap = m_game.format(m_table.mode, std::abs(round.score - *before));
        remark = (m_table.isBetter(round.score, *before) ? tr("%1 better than your last best")
                                                         : tr("%1 from your best"))
                     .arg(gap);
    }
    show(round, remark, standing);
}

} // namespace dotcade
