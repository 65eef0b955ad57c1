#include "pages/RoundList.h"

#include "pages/Dates.h"
#include "scores/Players.h"

namespace dotcade {

QString RoundList::deviceName(const QString& device)
{
    const QHash<QString, QString> names{{"mouse", tr("Mouse")},   {"touch", tr("Touch")},
                                        {"stylus", tr("Stylus")}, {"keyboard", tr("Keyboard")},
                                        {"mixed", tr("Mixed")},   {"", tr("Other")}};
    return names.value(device, device);
}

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
        return shownName(round.playerName);
    case DateRole:
        return formatDate(round.playedAt);
    case TimeRole:
        return formatTime(round.playedAt);
    case NoteRole:
        return noteOn(round);
    default:
        return {};
    }
}

QHash<int, QByteArray> RoundList::roleNames() const
{
    return {{UidRole, "uid"},   {ScoreRole, "score"}, {PlayerRole, "player"},
            {DateRole, "date"}, {TimeRole, "time"},   {NoteRole, "note"}};
}

QString RoundList::noteOn(const StoredRound& round) const
{
    if (round.assisted) {
        return tr("With help");
    }
    if (!round.ranked) {
        return tr("Unranked");
    }
    if (!round.challenge.isEmpty()) {
        return tr("Challenge");
    }
    if (round.epoch != m_game.table(round.mode).epoch) {
        return tr("Other rules");
    }
    return round.device.isEmpty() ? QString() : deviceName(round.device);
}

} // namespace dotcade
