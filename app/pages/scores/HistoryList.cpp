#include "scores/HistoryList.h"

#include "History.h"

namespace dotcade {
namespace {

constexpr int BlockSize = 100;
/// More rows than these blocks hold are never in view.
constexpr int MostWanted = 3;

} // namespace

HistoryList::HistoryList(const Game& game, Table table, PlayerId player, ScoreService& scores)
    : RowList(RoundRow::staticMetaObject), m_game(game), m_table(std::move(table)), m_player(player),
      m_scores(scores)
{
    m_fetchSoon.setSingleShot(true);
    connect(&m_fetchSoon, &QTimer::timeout, this, &HistoryList::fetch);
}

void HistoryList::refresh(int count)
{
    m_fresh.clear();
    m_isFetching = false;
    // At the end, so that the view keeps its place.
    if (count < m_count) {
        beginRemoveRows({}, count, m_count - 1);
        m_count = count;
        endRemoveRows();
    } else if (count > m_count) {
        beginInsertRows({}, m_count, count - 1);
        m_count = count;
        endInsertRows();
    }
    emit countChanged();
    if (count > 0) {
        emit dataChanged(index(0), index(count - 1));
    }
}

const void* HistoryList::rowAt(int row) const
{
    static const RoundRow blank;
    const int number = row / BlockSize;
    if (!m_fresh.contains(number) && !m_wanted.contains(number)) {
        m_wanted.prepend(number);
        m_wanted = m_wanted.mid(0, MostWanted);
        m_fetchSoon.start();
    }
    const auto block = m_blocks.constFind(number);
    return block != m_blocks.cend() && row % BlockSize < block->size() ? &block->at(row % BlockSize) : &blank;
}

void HistoryList::fetch()
{
    if (m_wanted.isEmpty() || std::exchange(m_isFetching, true)) {
        return;
    }
    const int number = m_wanted.takeFirst();
    const int first = number * BlockSize;
    m_fresh.insert(number);
    m_scores.read(
        this,
        [table = m_table, player = m_player, first](ScoreStore& store) {
            return History(store, table, player).rounds(first, BlockSize);
        },
        [=, this](const QList<StoredRound>& rounds) {
            m_isFetching = false;
            m_blocks[number] = RoundRow::of(m_game, rounds);
            if (first < m_count) {
                emit dataChanged(index(first), index(std::min(first + BlockSize, m_count) - 1));
            }
            fetch();
        });
}

} // namespace dotcade
