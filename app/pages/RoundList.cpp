#include "pages/RoundList.h"

#include "pages/Dates.h"

namespace dotcade {

void RoundList::setRounds(const QList<StoredRound>& rounds)
{
    beginResetModel();
    m_rounds = rounds;
    endResetModel();
    emit changed();
}

int RoundList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rounds.size());
}

QVariant RoundList::data(const QModelIndex& index, int role) const
{
    const StoredRound& round = m_rounds[index.row()];
    switch (role) {
    case UidRole:
        return round.uid;
    case ScoreRole:
        return m_game.format(round.score);
    case PlayerRole:
        return round.playerName;
    case DateRole:
        return formatDate(round.playedAt);
    default:
        return {};
    }
}

QHash<int, QByteArray> RoundList::roleNames() const
{
    return {{UidRole, "uid"}, {ScoreRole, "score"}, {PlayerRole, "player"}, {DateRole, "date"}};
}

} // namespace dotcade
