#include "review/MoveList.h"

namespace dotcade::connect {

void MoveList::show(const Review& review)
{
    // So that the crumbs of a clean round do not fill the chart.
    m_fullLoss = 5;
    qDeleteAll(std::exchange(m_moves, {}));
    for (const Assessment& move : review.moves) {
        m_moves.append(new ReviewedMove(count(), move, this));
        m_fullLoss = std::max(m_fullLoss, move.judgement.loss);
    }
    const std::vector<int> mistakes = review.mistakes();
    m_summary = mistakes.empty()
                    ? tr("A bar for each move. None was a mistake.")
                    : tr("A bar for each move. The biggest mistake was move %L1.").arg(mistakes.front() + 1);
    m_opened = 0;
    chartFrom(0);
    emit changed();
}

void MoveList::open(int index)
{
    m_opened = std::max(0, std::min(index, count() - 1));
    if (m_opened < m_firstBar || m_opened >= m_firstBar + barCount()) {
        chartFrom(m_opened / MostBars * MostBars);
    }
    m_chart.pick(m_opened - m_firstBar);
    emit changed();
}

void MoveList::turn(int stretches)
{
    const int shown = (m_firstBar + MostBars - 1) / MostBars;
    chartFrom((shown + stretches) * MostBars);
    open(m_firstBar);
}

QString MoveList::stretch() const
{
    if (count() <= MostBars) {
        return {};
    }
    return tr("Moves %L1 to %L2 of %L3").arg(m_firstBar + 1).arg(m_firstBar + barCount()).arg(count());
}

void MoveList::chartFrom(int first)
{
    // The last stretch overlaps the one before it, so that all bars are equally wide.
    m_firstBar = std::clamp(first, 0, count() - barCount());
    ChartContent chart{.start = tr("Move %L1").arg(m_firstBar + 1),
                       .end = tr("Move %L1").arg(m_firstBar + barCount()),
                       .summary = m_summary};
    for (int bar = 0; bar < barCount(); ++bar) {
        const ReviewedMove& move = *m_moves[m_firstBar + bar];
        chart.points.append({(bar + 0.5) / barCount(), move.assessment().judgement.loss / m_fullLoss,
                             move.title(), move.assessment().isMistake()});
    }
    m_chart.show(chart);
}

} // namespace dotcade::connect
