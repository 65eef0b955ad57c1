#pragma once

#include "host/RowList.h"
#include "scores/RoundRow.h"
#include "service/ScoreService.h"

namespace dotcade {

/// Every round that a player has played in one mode, newest first, for a ListView. It has a row for each from
/// the start, but reads them in blocks as the view asks for them, so a row is blank for a moment.
class HistoryList : public RowList {
public:
    HistoryList(const Game& game, Table table, PlayerId player, ScoreService& scores);

    int count() const override { return m_count; }
    /// Takes the number of rounds that the store holds now, and reads the rows in view again.
    void refresh(int count);

protected:
    const void* rowAt(int row) const override;

private:
    void fetch();

    const Game& m_game;
    Table m_table;
    PlayerId m_player;
    ScoreService& m_scores;
    int m_count = 0;
    /// The key is a block's number. A stale block is shown until it has been read again.
    QHash<int, QList<RoundRow>> m_blocks;
    QSet<int> m_fresh;
    /// The latest comes first. A dragged scroll bar asks for more than the store can find, and only these
    /// matter.
    mutable QList<int> m_wanted;
    mutable QTimer m_fetchSoon;
    bool m_isFetching = false;
};

} // namespace dotcade
